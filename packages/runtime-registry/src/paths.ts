import { readdirSync, realpathSync } from "node:fs";
import { homedir } from "node:os";
import { basename, dirname, join, resolve } from "node:path";

/** Resolves links in as much of the path as exists: a new session has no file yet, and perhaps no folder. */
export function canonical(path: string): string {
  const whole = resolve(path);
  return (
    attempt(() => realpathSync.native(whole)) ??
    (dirname(whole) === whole ? whole : join(canonical(dirname(whole)), basename(whole)))
  );
}

export const samePath = (a: string, b: string): boolean => a === b || canonical(a) === canonical(b);

export function agentDirOf(env: NodeJS.ProcessEnv): string {
  const home = env.HOME ?? homedir();
  return resolve(env.PI_CODING_AGENT_DIR?.replace(/^~(?=$|[/\\])/, () => home) || join(home, ".pi", "agent"));
}

/** For reading what another process can remove or garble at any moment. */
export function attempt<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}

export const namesIn = (folder: string): string[] => attempt(() => readdirSync(folder)) ?? [];

/** pi names a session's file `<time of creation>_<id>.jsonl`. */
export function parseSessionName(path: string): { id: string; created: number } {
  const name = basename(path, ".jsonl");
  const [, day, h, m, s, ms, id] = /^([\d-]{10})T(\d\d)-(\d\d)-(\d\d)-(\d{3})Z_(.+)$/.exec(name) ?? [];
  return { id: id ?? name, created: Date.parse(`${day}T${h}:${m}:${s}.${ms}Z`) };
}
