import {
  heldBy,
  holdsSession,
  isDeclared,
  type LiveSession,
  type Registry,
  samePath,
} from "@pi-workbench/runtime-registry";
import type { SessionIdentity } from "../sessions/session-view.ts";

/** Engines are left out: between them, the claim decides. */
export const isElsewhere = (live: LiveSession): boolean => holdsSession(live) && live.source !== "engine";

export const holderAmong = (all: LiveSession[], path: string): LiveSession | undefined =>
  all.find((live) => isElsewhere(live) && samePath(live.sessionPath, path));

/** Every prompt waits for this, so it scans only when there is a sign of a holder. */
export async function currentHolder(registry: Registry, path: string): Promise<LiveSession | undefined> {
  const hasSign = holderAmong(registry.sessions, path) || isDeclared(registry.agentDir, path);
  const holder = hasSign ? await registry.holderOf(path) : undefined;
  return holder && isElsewhere(holder) ? holder : undefined;
}

export function refusal(holder: LiveSession): Error {
  if (holder.source === "extension") return heldBy(holder, 'Do this there, or choose "Continue here" first.');
  if (holder.source === "guess") return heldBy(holder, 'Quit it or fork the session, or else choose "Continue here".');
  return heldBy(holder, "Quit it first, or fork the session.");
}

export async function refuseIfHeld(registry: Registry, path: string | null): Promise<void> {
  const holder = path === null ? undefined : await currentHolder(registry, path);
  if (holder) throw refusal(holder);
}

/** A session that only its terminal knows of, as one is until its first prompt. */
export async function terminalSession(registry: Registry, id: string): Promise<SessionIdentity | undefined> {
  const live = (await registry.scan()).find((other) => isElsewhere(other) && other.sessionId === id);
  return live && { id, cwd: live.cwd, path: live.saved ? live.sessionPath : null };
}
