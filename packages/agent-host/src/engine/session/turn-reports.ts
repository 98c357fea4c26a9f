import type { AgentSession } from "@earendil-works/pi-coding-agent";
import { effectOf } from "@pi-workbench/policy/bus";
import { toolPath } from "@pi-workbench/policy/files";
import type { TurnEvent } from "../../protocol/engine-table.ts";
import { changesFile } from "../approvals/preview.ts";
import type { EngineContext } from "./engine-session.ts";

const READERS = ["read", "grep", "find", "ls"];

/** Tells the host where turns begin and end, and holds each tool that may write until the host lets it go. */
export class TurnReports {
  readonly #feed: EngineContext["feed"];
  readonly #waiting = new Map<number, () => void>();
  readonly #held = new WeakSet<object>();
  readonly #working = new Set<AgentSession | "parent">();
  #lastId = 0;
  enabled = false;

  constructor(feed: EngineContext["feed"]) {
    this.#feed = feed;
  }

  report(event: TurnEvent): void {
    if (this.enabled) this.#feed.emit({ type: "turn", event });
  }

  release(id: number): void {
    this.#waiting.get(id)?.();
  }

  setWorking(who: AgentSession | "parent", isWorking: boolean): void {
    if (isWorking) this.#working.add(who);
    else if (this.#working.delete(who) && this.#working.size === 0) this.report({ kind: "ended" });
  }

  /** A child's tools count as its parent's, and the turn lasts until the child is closed. */
  includeChild(child: AgentSession): void {
    this.setWorking(child, true);
    child.subscribe((event) => {
      if (event.type === "message_end" && event.message.role === "assistant") this.holdWriters(child);
    });
    // A child that is given up on never settles.
    const dispose = child.dispose.bind(child);
    child.dispose = () => {
      this.setWorking(child, false);
      dispose();
    };
  }

  /** Around `execute` and not in a `tool_call` hook: pi runs a whole batch's hooks, approvals too, before any tool. */
  holdWriters(session: AgentSession): void {
    if (!this.enabled) return;
    const known = new Map(session.getAllTools().map((info) => [info.name, info]));
    for (const tool of session.agent.state.tools) {
      const builtin = known.get(tool.name)?.sourceInfo.source === "builtin";
      const onlyReads = builtin ? READERS.includes(tool.name) : known.get(tool.name)?.annotations?.readOnlyHint;
      if (onlyReads || this.#held.has(tool)) continue;
      this.#held.add(tool);
      const execute = tool.execute.bind(tool);
      tool.execute = async (toolCallId, input, signal, ...rest) => {
        // Or what the user saves while the agent waits for an answer or a child would pass for this tool's work.
        if (effectOf(tool.parameters, Object(input))?.kind === "none")
          return execute(toolCallId, input, signal, ...rest);
        const id = ++this.#lastId;
        const path =
          builtin && changesFile(tool.name) && toolPath(String(Object(input).path), session.sessionManager.getCwd());
        try {
          await this.#wait(id, path ? [path] : undefined, signal);
          return await execute(toolCallId, input, signal, ...rest);
        } finally {
          this.report({ kind: "toolEnded", id });
        }
      };
    }
  }

  async #wait(id: number, paths: string[] | undefined, signal: AbortSignal | undefined): Promise<void> {
    const { promise, resolve } = Promise.withResolvers<void>();
    const go = (): void => resolve();
    this.#waiting.set(id, go);
    signal?.addEventListener("abort", go);
    this.report({ kind: "toolWaits", id, paths });
    if (!signal?.aborted) await promise;
    signal?.removeEventListener("abort", go);
    this.#waiting.delete(id);
    signal?.throwIfAborted();
  }
}
