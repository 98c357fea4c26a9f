import {
  type CreateAgentSessionRuntimeFactory,
  hasTrustRequiringProjectResources,
  type InlineExtension,
  ProjectTrustStore,
} from "@earendil-works/pi-coding-agent";
import { createApprovalGate } from "@pi-workbench/policy";
import type { StartParams } from "../../protocol/engine-table.ts";
import { noticeDelta } from "../../protocol/live-state.ts";
import type { Diagnostic } from "../../protocol/models.ts";
import { dialogs } from "../extension-ui/context.ts";
import { askForApproval } from "../session/approvals.ts";
import type { EngineContext } from "../session/engine-session.ts";
import { createSession } from "./create-session.ts";
import { findStandIn, supplyRipgrep } from "./search-tools.ts";
import { createServices, loadDiagnostics, type ProjectTrust } from "./services.ts";
import { decideTrust } from "./trust.ts";

/** Builds a runtime in the steps of pi's CLI. pi calls it again whenever the session is reopened. */
export function runtimeFactory(params: StartParams, engine: EngineContext): CreateAgentSessionRuntimeFactory {
  const { agentDir } = params;
  const { feed, requests } = engine;
  const report = (diagnostic: Diagnostic): void => feed.emit(noticeDelta(diagnostic));
  let answered = params.options.projectTrust ?? params.earlierTrust;

  function trustFor(cwd: string): ProjectTrust {
    if (answered !== undefined) return answered;
    // Unlike pi, a folder is not trusted just for being empty: a reload would run whatever was added since.
    if (!hasTrustRequiringProjectResources(cwd)) return new ProjectTrustStore(agentDir).get(cwd) === true;
    return async (extensions, settings) => {
      const context = { cwd, mode: "rpc", hasUI: true, ui: dialogs(engine) } as const;
      answered = await decideTrust({ agentDir, settings, extensions, context, requests, report });
      feed.emit({ type: "trustDecided", trusted: answered });
      return answered;
    };
  }

  return async ({ cwd, sessionManager, sessionStartEvent }) => {
    const customTools = findStandIn(agentDir, cwd);
    const standIns = customTools.map(({ name }) => name);
    const gate = createApprovalGate({
      agentDir,
      standIns,
      ask: (call, signal) => askForApproval(requests, call, signal),
    });
    // Last, so that the gate judges a call as other extensions have left it.
    const extensions: InlineExtension[] = [
      ...(engine.extensions ?? []),
      { name: "workbench-gate", factory: gate, hidden: true },
      { name: "workbench-ripgrep", factory: supplyRipgrep(agentDir), hidden: true },
    ];
    const services = await createServices(params, { ...engine, extensions }, cwd, trustFor(cwd));
    loadDiagnostics(services).forEach(report);

    const chosen = sessionStartEvent ? undefined : params;
    const options = {
      ...params.options,
      ...(chosen?.model && { model: `${chosen.model.provider}/${chosen.model.id}` }),
      ...(chosen?.thinkingLevel && { thinkingLevel: chosen.thinkingLevel }),
    };
    const created = await createSession({ services, sessionManager, sessionStartEvent, customTools }, options, report);
    return { ...created, services, diagnostics: [] };
  };
}
