import { isDeepStrictEqual } from "node:util";
import { openRuleStore } from "@pi-workbench/policy/rules";
import { projectKey } from "@pi-workbench/session-store";
import type { SlashCommand } from "../../protocol/agent.ts";
import type { AgentTable } from "../../protocol/host-table.ts";
import type { SessionState } from "../../protocol/session-state.ts";
import type { Handlers } from "../../protocol/table.ts";
import type { Engine } from "../engines/engine.ts";
import type { ModelCatalog } from "../models/model-catalog.ts";
import { existingFolder } from "../sessions/folders.ts";
import type { HostedSession, SessionServices } from "../sessions/hosted-session.ts";
import type { OpenSessions } from "../sessions/open-sessions.ts";
import { projectTrust } from "../sessions/project-trust.ts";
import { replayPrompt } from "./replay-prompt.ts";
import { UsageTotals } from "./stats.ts";

export function agentHandlers(
  sessions: OpenSessions,
  { config, pool, trustAnswers }: SessionServices,
  catalog: ModelCatalog,
): Handlers<AgentTable> {
  const rules = openRuleStore(config);
  const trust = projectTrust(config, trustAnswers);
  const totals = new UsageTotals();

  function contextWindowOf({ model, extensionModels }: SessionState): number | null {
    const known = catalog.state.status === "ready" ? catalog.state : undefined;
    const wanted = model ?? known?.defaultModel;
    const models = [...extensionModels, ...(known?.models ?? [])];
    return models.find(({ provider, id }) => provider === wanted?.provider && id === wanted.id)?.contextWindow ?? null;
  }

  /** The spare may go on to any project, so one project's code runs in an engine of its own. */
  async function projectCommands(cwd: string): Promise<SlashCommand[]> {
    const question = { ...config, cwd: await existingFolder(cwd), earlierTrust: trustAnswers.get(projectKey(cwd)) };
    const ask = (disposable: boolean) => (engine: Engine) =>
      engine.call("projectCommands", { ...question, disposable });
    return (await ask(false)(pool.warmUp())) ?? (await pool.useOnce(ask(true))) ?? [];
  }

  /** Not a saved session: pi can write to a file as it opens it, and the claim would keep a terminal out. */
  async function prepare({ agent, terminal, view }: HostedSession): Promise<void> {
    const isUnbegun = (): boolean => view.state.path === null && !agent.exists && !terminal.holder;
    if (!isUnbegun()) return;
    const { cwd } = view.state;
    const mayAsk = (await pool.warmUp().call("needsTrust", { cwd })) && !(await trust.has(cwd));
    if (!mayAsk && isUnbegun()) await agent.prepare();
  }

  return {
    "session.prepare": ({ session }) => sessions.use(session, prepare),
    "session.setModel": ({ session, model }) =>
      sessions.use(session, (open) => open.choose({ model }, (engine) => engine.call("setModel", { model }))),
    "session.setThinkingLevel": ({ session, level }) =>
      sessions.use(session, (open) =>
        open.choose({ thinkingLevel: level }, (engine) => engine.call("setThinkingLevel", { level })),
      ),
    "session.setMode": ({ session, mode }) =>
      sessions.use(session, (open) => open.choose({ mode }, (engine) => engine.call("setMode", { mode }))),
    "session.setToolPreset": ({ session, preset }) =>
      sessions.use(session, (open) =>
        open.choose({ toolPreset: preset }, (engine) => engine.call("setToolPreset", { preset })),
      ),

    "session.compact": ({ session, instructions }) =>
      sessions.use(session, ({ agent }) => agent.run((engine) => engine.call("compact", { instructions }))),
    "session.reload": ({ session }) =>
      sessions.use(session, async ({ agent }) => {
        if (agent.exists) await agent.use((engine) => engine.call("reload", {}));
      }),
    "session.act": ({ session, ...action }) =>
      sessions.use(session, ({ agent }) => agent.use((engine) => engine.call("act", action))),
    "session.complete": ({ session, ...question }) =>
      sessions.use(session, ({ agent }) => agent.use((engine) => engine.call("complete", question))),
    "session.navigate": ({ session, ...target }) =>
      sessions.use(session, ({ agent }) =>
        agent[target.summarize ? "run" : "use"]((engine) => engine.call("navigate", target)),
      ),

    "session.commands": ({ session }) =>
      sessions.use(session, ({ agent, view }) =>
        agent.ready ? agent.use((engine) => engine.call("commands", {})) : projectCommands(view.state.cwd),
      ),
    "session.inspect": ({ session }) =>
      sessions.use(session, ({ agent, view }) =>
        agent.ready ? agent.use((engine) => engine.call("inspect", {})) : replayPrompt(view.state.path),
      ),
    "session.stats": ({ session }) =>
      sessions.use(session, async ({ view }) => ({
        ...(await totals.of(view.state.path)),
        contextWindow: contextWindowOf(view.state),
      })),

    "rules.list": async ({ cwd }) => (await rules.list(cwd)).map(({ rule }) => rule),
    async "rules.revoke"({ cwd, rule }) {
      for (const stored of await rules.list(cwd))
        if (isDeepStrictEqual(stored.rule, rule)) await rules.revoke(stored.id);
    },
  };
}
