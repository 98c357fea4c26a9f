import type { AgentSession, ExtensionFactory, SessionManager } from "@earendil-works/pi-coding-agent";
import {
  type ApprovalGate,
  createApprovalGate,
  type FullGrants,
  MODE_ENTRY_TYPE,
  type Mode,
  modeOf,
  openFullGrants,
  recordedMode,
  SessionRules,
  type StoreOptions,
} from "@pi-workbench/policy";
import type { StartParams } from "../../protocol/engine-table.ts";
import { noticeDelta } from "../../protocol/live-state.ts";
import type { EngineContext } from "../session/engine-session.ts";
import { askForApproval } from "./ask.ts";

const identify = (manager: SessionManager): { id: string; path: string | undefined } => ({
  id: manager.getSessionId(),
  path: manager.getSessionFile(),
});

/** The mode of the branch that the engine is on, and the gate that enforces it. */
export class SessionModes {
  readonly #engine: EngineContext;
  readonly #store: StoreOptions;
  readonly #grants: FullGrants;
  readonly #rules = new Map<string, SessionRules>();
  #gate: ApprovalGate | undefined;
  #fullGranted = false;
  #mode: Mode = "ask";

  constructor({ id, agentDir, sessionRules }: StartParams, engine: EngineContext) {
    this.#engine = engine;
    this.#store = {
      agentDir,
      onProblem: ({ message }) => engine.feed.emit(noticeDelta({ level: "warning", message })),
    };
    this.#grants = openFullGrants(this.#store);
    this.#rulesOf(id).add(sessionRules);
  }

  get current(): Mode {
    return this.#mode;
  }

  /** The gate for a session that pi is about to open. */
  async open(manager: SessionManager, standIns: string[]): Promise<ExtensionFactory> {
    const { feed, requests } = this.#engine;
    const gate = createApprovalGate({
      ...this.#store,
      standIns,
      mode: () => this.#mode,
      sessionRules: this.#rulesOf(manager.getSessionId()),
      ask: async (call, signal) => {
        const verdict = await askForApproval(requests, this.#store.agentDir, call, signal);
        if (verdict.allow && verdict.remember === "session")
          feed.emit({ type: "rulesAllowed", rules: call.suggestedRules });
        return verdict;
      },
    });
    this.#gate = gate;
    this.#fullGranted = await this.#grants.has(identify(manager));
    return (pi) => {
      pi.on("session_tree", () => this.follow(manager));
      gate(pi);
    };
  }

  async set({ sessionManager: manager }: AgentSession, mode: Mode): Promise<void> {
    if (mode === "full") await this.#grants.grant(identify(manager));
    else if (this.#fullGranted) await this.#grants.revoke(identify(manager));
    this.#fullGranted = mode === "full";
    if ((recordedMode(manager.getBranch()) ?? "ask") !== mode) manager.appendCustomEntry(MODE_ENTRY_TYPE, { mode });
    this.follow(manager);
  }

  /** Takes the mode from the manager's branch. */
  follow(manager: SessionManager): void {
    this.#mode = modeOf(manager.getBranch(), { fullGranted: this.#fullGranted });
    this.#engine.feed.emit({ type: "set", fields: { mode: this.#mode } });
    this.#gate?.modeChanged();
  }

  #rulesOf(id: string): SessionRules {
    const rules = this.#rules.get(id) ?? new SessionRules();
    this.#rules.set(id, rules);
    return rules;
  }
}
