import { type ChildProcessByStdio, spawn } from "node:child_process";
import type { Socket } from "node:net";
import type { Writable } from "node:stream";

// Keeps the last line it was sent. Its input ends when this process does, however that happens.
const SCRIPT = `while read -r line; do groups=$line; done
[ -z "$groups" ] || { sleep "$1"; kill -s KILL -- $groups; }`;

/**
 * Kills process groups once this process has ended, even by SIGKILL.
 * Windows needs none: Node puts children in a job object that ends with it.
 */
export class Reaper {
  readonly #groups = new Set<number>();
  readonly #graceSeconds: number;
  #shell: ChildProcessByStdio<Writable, null, null> | undefined;

  constructor(graceSeconds = 0) {
    this.#graceSeconds = graceSeconds;
  }

  add(group: number): void {
    this.#groups.add(group);
    this.#report();
  }

  delete(group: number): void {
    if (this.#groups.delete(group)) this.#report();
  }

  #report(): void {
    if (process.platform === "win32") return;
    if (!this.#shell) {
      const args = ["-c", SCRIPT, "pi-workbench-reaper", String(this.#graceSeconds)];
      this.#shell = spawn("/bin/sh", args, { cwd: "/", detached: true, stdio: ["pipe", "ignore", "ignore"] });
      this.#shell.unref();
      (this.#shell.stdin as Socket).unref().on("error", () => {});
    }
    this.#shell.stdin.write(`${[...this.#groups].map((group) => -group).join(" ")}\n`);
    if (this.#groups.size > 0) return;
    this.#shell.stdin.end();
    this.#shell = undefined;
  }
}
