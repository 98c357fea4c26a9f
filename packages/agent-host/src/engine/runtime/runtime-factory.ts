import {
  type CreateAgentSessionRuntimeFactory,
  hasTrustRequiringProjectResources,
  type InlineExtension,
  ProjectTrustStore,
} from "@earendil-works/pi-coding-agent";
import { noticeDelta } from "../../protocol/live-state.ts";
import type { Diagnostic } from "../../protocol/models.ts";
import { changePatches } from "../approvals/change-patches.ts";
import { dialogs } from "../extension-ui/context.ts";
import type { SessionParts } from "../session/engine-session.ts";
import { createSession } from "./create-session.ts";
import { findStandIn, supplyRipgrep } from "./search-tools.ts";
import { createServices, loadDiagnostics, type ProjectTrust } from "./services.ts";
import { decideTrust } from "./trust.ts";

/** Builds a runtime in the steps of pi's CLI. pi calls it again whenever the session is reopened. */
export function runtimeFactory({
  params,
  engine,
  modes,
  presets,
  receipts,
}: SessionParts): CreateAgentSessionRuntimeFactory {
  const { agentDir } = params;
  const { feed, requests } = engine;
  const report = (diagnostic: Diagnostic): void => feed.emit(noticeDelta(diagnostic));
  const answers = new Map([[params.cwd, params.earlierTrust]]);

  function trustFor(cwd: string): ProjectTrust {
    const answered = params.options.projectTrust ?? answers.get(cwd);
    if (answered !== undefined) return answered;
    // Unlike pi, a folder is not trusted just for being empty: a reload would run whatever was added since.
    if (!hasTrustRequiringProjectResources(cwd)) return new ProjectTrustStore(agentDir).get(cwd) === true;
    return async (extensions, settings) => {
      const context = { cwd, mode: "rpc", hasUI: true, ui: dialogs(engine) } as const;
      const trusted = await decideTrust({ agentDir, settings, extensions, context, requests, report });
      answers.set(cwd, trusted);
      feed.emit({ type: "trustDecided", cwd, trusted });
      return trusted;
    };
  }

  return async ({ cwd, sessionManager, sessionStartEvent }) => {
    const customTools = findStandIn(agentDir, cwd);
    const standIns = customTools.map(({ name }) => name);
    const gate = await modes.open(sessionManager, standIns);
    // Last, so that the gate judges a call as other extensions have left it.
    const extensions: InlineExtension[] = [
      ...(engine.extensions ?? []),
      { name: "workbench-stop", factory: receipts.dropStopped, hidden: true },
      { name: "workbench-presets", factory: presets.extension, hidden: true },
      { name: "workbench-gate", factory: gate, hidden: true },
      { name: "workbench-patches", factory: changePatches(agentDir), hidden: true },
      { name: "workbench-ripgrep", factory: supplyRipgrep(agentDir), hidden: true },
    ];
    const services = await createServices(
      params,
      { ...engine, extensions, eventBus: engine.bus.open(params) },
      cwd,
      trustFor(cwd),
    );
    loadDiagnostics(services).forEach(report);

    const chosen = sessionStartEvent ? undefined : params;
    const options = {
      ...params.options,
      ...(chosen?.thinkingLevel && { thinkingLevel: chosen.thinkingLevel }),
    };
    const created = await createSession(
      { services, sessionManager, sessionStartEvent, customTools, picked: chosen?.model },
      options,
      report,
    );
    return { ...created, services, diagnostics: [] };
  };
}
