// The real pi CLI in a real tmux, whose socket is inside the sandbox.
import { execFileSync, spawnSync } from "node:child_process";
import { mkdirSync, readFileSync, realpathSync } from "node:fs";
import { join } from "node:path";
import type { Sandbox } from "./sandbox.ts";

const sdk = join(import.meta.dirname, "../packages/runtime-registry/node_modules/@earendil-works/pi-coding-agent");
export const PI = [process.execPath, join(realpathSync(sdk), "dist/bundle/cli.js")];
export const SCRIPTED = ["--provider", "scripted", "--model", "scripted"];

export function privateTmux(sandbox: Sandbox) {
  const folder = join(sandbox.home, `tmux-${process.getuid()}`);
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  const socket = join(folder, "default");
  // Control sockets go in the sandbox too, since a killed pi leaves its own behind.
  const env = { ...sandbox.env, LANG: "C.UTF-8", XDG_RUNTIME_DIR: sandbox.home };
  const base = ["-u", "-S", socket, "-f", "/dev/null"];
  const tmux = (...args: string[]) => execFileSync("tmux", [...base, ...args], { env, encoding: "utf8" }).trim();
  const paneAt = (id: string) => ({
    id,
    pid: Number(tmux("display", "-p", "-t", id, "#{pane_pid}")),
    screen: () => tmux("capture-pane", "-p", "-J", "-t", id),
    press: (...keys: string[]) => tmux("send-keys", "-t", id, ...keys),
    type: (text: string) => tmux("send-keys", "-t", id, "-l", text),
    /** Pasted, so that no completion list opens and takes the Enter. */
    enter: (text: string) => tmux("send-keys", "-t", id, "-l", `\x1b[200~${text}\x1b[201~\r`),
  });
  const start = (name: string, argv: string[]) =>
    paneAt(
      tmux("new", "-d", "-P", "-F", "#{pane_id}", "-x", "120", "-y", "40", "-s", name, "-c", sandbox.project, ...argv),
    );
  return {
    tmux,
    socket,
    paneAt,
    start,
    pi: (name: string, ...args: string[]) => start(name, [...PI, ...SCRIPTED, "--no-approve", ...args]),
    stop() {
      const { stdout } = spawnSync("tmux", [...base, "list-panes", "-a", "-F", "#{?pane_dead,,#{pane_pid}}"], { env });
      for (const pid of String(stdout).match(/\d+/g) ?? []) spawnSync("kill", ["-9", pid]);
      spawnSync("tmux", [...base, "kill-server"], { env });
    },
  };
}

/** The words of a session's messages. Throws unless all its entries form one chain. */
export function unbrokenBranch(path: string) {
  const [, ...entries] = readFileSync(path, "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  const stray = entries.find((entry, i) => entry.parentId !== (entries[i - 1]?.id ?? null));
  if (stray) throw new Error(`The session forks at ${JSON.stringify(stray)}`);
  return entries
    .filter(({ message }) => ["user", "assistant"].includes(message?.role))
    .map(({ message: { content } }) => (content.map ? content.map(({ text }) => text ?? "").join("") : content))
    .filter(Boolean);
}
