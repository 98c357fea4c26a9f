import { setTimeout as pause } from "node:timers/promises";
import type { AgentSession } from "@earendil-works/pi-coding-agent";
import { type Activity, register } from "@pi-workbench/runtime-registry";
import type { SessionParts } from "./engine-session.ts";

const IDLE_CHECK_MS = 25;

/** Keeps this engine's runtime record, and lets a terminal ask for the session. Resolves to a function that ends both. */
export async function registerEngine(
  { sessionId, sessionManager: manager }: AgentSession,
  { params, engine: { feed } }: SessionParts,
  stopRun: () => Promise<void>,
): Promise<() => void> {
  const isAtRest = (): boolean => feed.state.run.phase === "idle" && feed.state.requests.length === 0;
  const presence = await register(
    params.agentDir,
    { writer: "engine", sessionId, sessionPath: manager.getSessionFile() as string, cwd: manager.getCwd() },
    {
      async leave({ stop }, signal) {
        if (stop) await stopRun();
        while (!stop && !isAtRest()) await pause(IDLE_CHECK_MS, undefined, { signal });
        feed.emit({ type: "askedToLeave" });
      },
    },
  );
  const ended = new AbortController();
  let atRest: Activity = "idle";
  feed.attach((delta) => {
    if (delta.type === "text") return;
    if (delta.type === "settled") atRest = delta.succeeded ? "finished" : "interrupted";
    presence.update({ activity: feed.state.requests.length > 0 ? "waiting" : isAtRest() ? atRest : "running" });
  }, ended.signal);
  return () => {
    ended.abort();
    presence.close();
  };
}
