import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { mkdtemp, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { onPath } from "../panes/panes.ts";
import { shellQuote } from "../run.ts";

export interface Command {
  argv: string[];
  cwd?: string;
  /** Added to the terminal's own environment. */
  env?: Record<string, string>;
}

export interface Opened {
  /** False if this machine has no terminal to open, as over ssh. */
  opened: boolean;
  /** The same, for the user to run in a shell. */
  command: string;
}

export interface OpenOptions {
  /** Open no terminal, and only give the command. */
  commandOnly?: boolean;
}

/** What each takes before a command. Any other gets `-e`. */
const LINUX_TERMINALS: Record<string, string[]> = {
  "xdg-terminal-exec": [],
  "x-terminal-emulator": ["-e"],
  "gnome-terminal": ["--"],
  konsole: ["-e"],
  "xfce4-terminal": ["-x"],
  kitty: [],
  wezterm: ["start", "--"],
  alacritty: ["-e"],
  xterm: ["-e"],
};

export const withEnv = ({ argv, env = {} }: Command): string[] => {
  const settings = Object.entries(env).map(([name, value]) => `${name}=${value}`);
  return settings.length > 0 ? ["env", ...settings, ...argv] : argv;
};

function shellLine(command: Command): string {
  const { argv, cwd, env = {} } = command;
  if (process.platform !== "win32")
    return `${cwd ? `cd ${shellQuote(cwd)} && ` : ""}${withEnv(command).map(shellQuote).join(" ")}`;
  const quote = (word: string): string => `'${word.replace(/['\u2018-\u201b]/g, "$&$&")}'`;
  const settings = Object.entries(env).map(([name, value]) => `$env:${name} = ${quote(value)}`);
  const move = cwd ? [`Set-Location -LiteralPath ${quote(cwd)}`] : [];
  return [...move, ...settings, `& ${argv.map(quote).join(" ")}`].join("; ");
}

/** `$TERMINAL` is a program, or a command line such as `kitty --single-instance`. */
const wordsOf = (terminal: string): string[] =>
  existsSync(terminal)
    ? [terminal]
    : [...terminal.matchAll(/(["'])(.*?)\1|\S+/g)].map(([word, , quoted]) => quoted ?? word);

async function launcher(line: string, env: NodeJS.ProcessEnv): Promise<string[] | undefined> {
  if (process.platform === "win32") {
    const encoded = Buffer.from(line, "utf16le").toString("base64");
    return ["cmd.exe", "/c", "start", "powershell.exe", "-NoExit", "-EncodedCommand", encoded];
  }
  if (process.platform === "darwin" && !env.TERMINAL) {
    // This opens in whichever terminal the user has chosen for .command files.
    const script = join(await mkdtemp(join(tmpdir(), "pi-workbench-")), "pi.command");
    await writeFile(script, `#!/bin/sh\nrm "$0"; rmdir "\${0%/*}"\n${line}\n`, { mode: 0o700 });
    return ["open", script];
  }
  const installed = env.DISPLAY || env.WAYLAND_DISPLAY ? Object.keys(LINUX_TERMINALS) : [];
  const [program, ...own] = wordsOf(env.TERMINAL || installed.find((name) => onPath(name, env)) || "");
  if (!program) return undefined;
  const needed = (LINUX_TERMINALS[basename(program)] ?? ["-e"]).filter((word) => !own.includes(word));
  return [program, ...own, ...needed, "sh", "-c", line];
}

export async function openTerminalWindow(
  command: Command,
  env: NodeJS.ProcessEnv,
  { commandOnly }: OpenOptions = {},
): Promise<Opened> {
  const line = shellLine(command);
  const [program, ...args] = (!commandOnly && (await launcher(line, env))) || [];
  if (!program) return { opened: false, command: line };
  // If we were started in a pane, tmux would refuse to attach from the new window.
  const { TMUX: _server, TMUX_PANE: _pane, ...outside } = env;
  const child = spawn(program, args, { env: outside, detached: true, stdio: "ignore" });
  child.unref();
  const opened = await once(child, "spawn").then(Boolean, () => false);
  return { opened, command: line };
}
