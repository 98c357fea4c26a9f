import { randomUUID } from "node:crypto";
import { stat } from "node:fs/promises";
import { basename } from "node:path";
import type { IPty } from "@lydell/node-pty";
import { Feed, ProtocolError } from "@pi-workbench/agent-host/protocol";
import { type TerminalInfo, type TerminalScreen, terminalFolding } from "../../shared/workspace-table.ts";

interface Terminal extends TerminalInfo {
  folder: string;
  pty: IPty;
  feed: Feed<TerminalScreen, TerminalScreen>;
}

export interface Program {
  title: string;
  file: string;
  args: string[];
  cwd?: string;
  env?: Record<string, string>;
}

const MAX_TERMINALS = 64;
/** A program that prints faster than a window can draw is made to wait, as in any terminal. */
const BURST = { characters: 2 ** 17, pauseMs: 30 };
const QUIET_MS = 600;

function usersShell(): Program {
  const file = process.env.SHELL ?? process.env.COMSPEC ?? "/bin/sh";
  return { title: basename(file), file, args: process.platform === "darwin" ? ["-l"] : [] };
}

export const shellCommand = (title: string, command: string, ...args: string[]): Program =>
  process.platform === "win32"
    ? { title, file: process.env.COMSPEC ?? "cmd.exe", args: ["/c", command, ...args] }
    : { title, file: "/bin/sh", args: ["-c", command, "sh", ...args] };

/** Terminals belong to the host and to a folder, so they outlast a window and are shared by the folder's sessions. */
export class Terminals {
  readonly #open = new Map<string, Terminal>();
  readonly #onQuiet: () => void;

  constructor(onQuiet: () => void) {
    this.#onQuiet = onQuiet;
  }

  /** Whether any runs more than a shell at its prompt. */
  get isBusy(): boolean {
    const { title } = usersShell();
    return [...this.#open.values()].some(({ pty, feed }) => !feed.state.ended && basename(pty.process) !== title);
  }

  list(folder: string): TerminalInfo[] {
    return [...this.#open.values()].filter((open) => open.folder === folder).map(({ id, title }) => ({ id, title }));
  }

  get(id: string): Terminal {
    const terminal = this.#open.get(id);
    if (!terminal) throw new ProtocolError("not_found", "This terminal has been closed.");
    return terminal;
  }

  async open(folder: string, program: Program = usersShell()): Promise<TerminalInfo> {
    if (this.#open.size >= MAX_TERMINALS)
      throw new ProtocolError("too_large", `${MAX_TERMINALS} terminals are open. Close one first.`);
    await stat(folder).catch(() => Promise.reject(new ProtocolError("folder_missing", `${folder} no longer exists.`)));
    const { spawn } = await import("@lydell/node-pty");
    const { ELECTRON_RUN_AS_NODE: _ours, ...inherited } = process.env;
    const { title, file, args, cwd = folder } = program;
    const env = { ...inherited, COLORTERM: "truecolor", ...program.env };
    const pty = spawn(file, args, { cwd, env, name: "xterm-256color", cols: 80, rows: 24 });
    const feed = new Feed(terminalFolding, { output: "", ended: false });
    const quiet = setTimeout(this.#onQuiet, QUIET_MS).unref();
    let burst = 0;
    pty.onData((output) => {
      feed.emit({ output, ended: feed.state.ended });
      quiet.refresh();
      burst += output.length;
      if (burst < BURST.characters) return;
      burst = 0;
      pty.pause();
      setTimeout(() => pty.resume(), BURST.pauseMs);
    });
    pty.onExit(({ exitCode }) => feed.emit({ output: exitCode ? `\r\n[${exitCode}]` : "", ended: true }));
    const id = randomUUID();
    this.#open.set(id, { id, title, folder, pty, feed });
    return { id, title };
  }

  #running(id: string): IPty | undefined {
    const { pty, feed } = this.get(id);
    return feed.state.ended ? undefined : pty;
  }

  write(id: string, data: string): void {
    this.#running(id)?.write(data);
  }

  resize(id: string, cols: number, rows: number): void {
    this.#running(id)?.resize(cols, rows);
  }

  close(id: string): void {
    this.#running(id)?.kill();
    this.#open.delete(id);
  }

  closeAll(): void {
    for (const id of this.#open.keys()) this.close(id);
  }
}
