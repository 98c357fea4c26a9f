import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { RegistryError } from "../errors.ts";
import { paneSessionName } from "../panes/names.ts";
import { listPanes, onPath, socketFolder, tell } from "../panes/panes.ts";
import type { PaneRef, PaneServer } from "../types/index.ts";
import { type Command, withEnv } from "./terminal-window.ts";

export interface SessionToOpen {
  sessionPath: string;
  sessionId: string;
  cwd: string;
}

export function serverForNewPanes(env: NodeJS.ProcessEnv): PaneServer | undefined {
  if (onPath("tmux", env)) return { program: "tmux", socket: join(socketFolder(env), "default") };
  return onPath("rmux", env) ? { program: "rmux" } : undefined;
}

/** Starts a command in a tmux session named after the pi session, which nobody is known to hold. */
export async function openPane(session: SessionToOpen, command: Command, env: NodeJS.ProcessEnv): Promise<PaneRef> {
  const server = serverForNewPanes(env);
  if (!server) throw new RegistryError("not_found", "Neither tmux nor rmux is installed.");
  if (server.socket) mkdirSync(socketFolder(env), { recursive: true, mode: 0o700 });
  const base = paneSessionName(session.cwd, session.sessionId);
  const panes = await listPanes(server, env).catch(() => []);
  const taken = new Set(panes.map(({ ref }) => ref.session));
  // The pi that had the name may have moved to another session with /new.
  let name = base;
  for (let copy = 2; taken.has(name); copy++) name = base.replace(/-[^-]*$/, `-${copy}$&`);
  const target = ["-t", `=${name}:`];
  const id = await tell(
    server,
    env,
    // tmux expands formats in the folder's name.
    [
      "new-session",
      "-d",
      "-P",
      "-F",
      "#{pane_id}",
      "-s",
      name,
      "-n",
      "main",
      "-c",
      session.cwd.replaceAll("#", "##"),
      "--",
      ...withEnv(command),
    ],
    ["set-option", "-p", ...target, "remain-on-exit", "failed"],
    ["set-option", "-p", "-F", ...target, "@pi_workbench", "#{pane_pid}"],
    ["set-option", "-w", ...target, "@pi_session", session.sessionPath],
  );
  return { ...server, id: id.trim(), session: name, ours: true };
}
