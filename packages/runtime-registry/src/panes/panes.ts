import { statSync } from "node:fs";
import { basename, delimiter, join } from "node:path";
import { attempt, canonical, namesIn } from "../paths.ts";
import { lineage, type ProcessTable } from "../processes/probe.ts";
import { run } from "../run.ts";
import type { PaneRef, PaneServer } from "../types/index.ts";

export interface Pane {
  ref: PaneRef;
  pid: number;
  tty: string;
  attached: boolean;
  dead: boolean;
  diedAt?: number;
  window: string;
  /** Any process can set `@pi_session`, so it proves nothing alone. */
  hint: string;
}

/** Printable, because tmux rewrites control characters in its output. */
const SEPARATOR = "|:|";
const FORMAT =
  "pane_id pane_pid pane_tty session_attached pane_dead pane_dead_time @pi_workbench session_name window_name @pi_session"
    .split(" ")
    .map((name) => `#{${name}}`)
    .join(SEPARATOR);

export const serverArgs = ({ socket }: PaneServer): string[] => (socket ? ["-S", socket] : []);

/** Runs commands in one call. tmux ends a command at any argument that ends in a semicolon. */
export function tell(server: PaneServer, env: NodeJS.ProcessEnv, ...commands: string[][]): Promise<string> {
  const args = commands.flatMap((command) => [";", ...command.map((arg) => arg.replace(/;$/, "\\;"))]).slice(1);
  return run(server.program, ["-u", ...serverArgs(server), ...args], env);
}

export async function listPanes(server: PaneServer, env: NodeJS.ProcessEnv): Promise<Pane[]> {
  const output = await tell(server, env, ["list-panes", "-a", "-F", FORMAT]);
  return output.split("\n").flatMap((line) => {
    const [id = "", pid, tty = "", clients, dead, died, mark, session = "", window = "", hint] = line.split(SEPARATOR);
    if (hint === undefined || !/^%\d+$/.test(id)) return [];
    // A window split later gives the new pane no mark, and a respawned pane has another pid.
    const ref = { ...server, id, session, ours: mark === pid };
    const diedAt = died ? Number(died) * 1000 : undefined;
    return { ref, pid: Number(pid), tty, attached: Number(clients) > 0, dead: dead === "1", diedAt, window, hint };
  });
}

export const socketFolder = (env: NodeJS.ProcessEnv): string =>
  canonical(join(env.TMUX_TMPDIR || "/tmp", `tmux-${process.getuid?.()}`));

export function onPath(program: string, env: NodeJS.ProcessEnv): boolean {
  const isThere = (folder: string): unknown =>
    attempt(() => statSync(join(folder, program), { throwIfNoEntry: false }));
  return (env.PATH ?? "").split(delimiter).some(isThere);
}

/** Lists the panes of every server that this user runs. */
export class PaneFinder {
  readonly #env: NodeJS.ProcessEnv;
  /** Sockets outside tmux's folder, which only a record can tell of. */
  readonly #named = new Set<string>();
  /** tmux leaves its socket behind. Such a one is not tried again until a new server replaces it. */
  readonly #abandoned = new Map<string, number>();

  constructor(env: NodeJS.ProcessEnv) {
    this.#env = env;
  }

  async list(namedSockets: string[]): Promise<Pane[]> {
    for (const socket of namedSockets) this.#named.add(canonical(socket));
    const folder = socketFolder(this.#env);
    const sockets = new Set([...namesIn(folder).map((name) => join(folder, name)), ...this.#named]);
    const lists = [...sockets].map((socket) => this.#listTmux(socket));
    if (onPath("rmux", this.#env)) lists.push(listPanes({ program: "rmux" }, this.#env).catch(() => []));
    return (await Promise.all(lists)).flat();
  }

  async #listTmux(socket: string): Promise<Pane[]> {
    const stats = attempt(() => statSync(socket));
    if (!stats?.isSocket() || stats.uid !== process.getuid?.() || this.#abandoned.get(socket) === stats.ctimeMs)
      return [];
    return listPanes({ program: "tmux", socket }, this.#env).catch((error: Error) => {
      if (error.message.includes("no server running")) this.#abandoned.set(socket, stats.ctimeMs);
      return [];
    });
  }
}

/** The server that this process runs under. rmux sets `TMUX` too, for programs that look for it. */
export function ownServer(env: NodeJS.ProcessEnv): PaneServer | undefined {
  const socket = env.TMUX?.replace(/,\d+,-?\d+$/, "");
  if (env.RMUX || (socket && /^rmux-/.test(basename(join(socket, ".."))))) return { program: "rmux" };
  return socket ? { program: "tmux", socket } : undefined;
}

/** A terminal window that was started from a pane descends from it too, so a process with a tty must match by that. */
export function paneOf(pid: number, panes: Pane[], table: ProcessTable): Pane | undefined {
  const tty = table.get(pid)?.tty;
  const ancestors = tty ? [] : lineage(table, pid);
  const found = panes.filter((pane) => !pane.dead && (pane.tty === tty || ancestors.includes(pane.pid)));
  // A window can be linked into several sessions.
  return found.find(({ attached }) => attached) ?? found[0];
}
