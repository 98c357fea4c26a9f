import { type ChildProcessByStdio, spawn } from "node:child_process";
import { EventEmitter } from "node:events";
import { constants } from "node:os";
import type { Readable } from "node:stream";
import { setTimeout as delay } from "node:timers/promises";
import type { ShellLaunch } from "../guards/shell.ts";
import type { ProcessState, ProcessSummary } from "../types/processes.ts";
import { Log } from "./log.ts";
import { groupsUnder, killWindowsTree, signalGroups, tieToThisProcess } from "./process-tree.ts";

type Launch = ShellLaunch & { timeoutSeconds?: number };

const GRACE_MS = 2000;
const MAX_URLS = 4;
/** Enough of the output before a chunk to complete its first line. */
const OVERLAP_BYTES = 2048;
const LOCAL_URL =
  /https?:\/\/(?:localhost|127\.0\.0\.1|0\.0\.0\.0|\[::1?\])(?::\d+)?(?:[/?][^\s"'<>)]{0,300})?(?=[.,]?[\s"'<>)])/g;
const POSIX = process.platform !== "win32";

/** `output` gives a way to read the new text, so that it is only decoded if someone wants it. */
export class BackgroundProcess extends EventEmitter<{ output: [read: () => string]; end: [] }> {
  readonly summary: ProcessSummary;
  readonly stdout = new Log();
  readonly stderr = new Log();
  readonly ended: Promise<void>;
  readonly #child: ChildProcessByStdio<null, Readable, Readable>;
  #stopping: Promise<void> | undefined;
  #stoppedAs: ProcessState | undefined;

  constructor(names: Pick<ProcessSummary, "id" | "title" | "command">, { argv, env, cwd, timeoutSeconds }: Launch) {
    super();
    const [program = "", ...args] = argv;
    const child = spawn(program, args, {
      cwd,
      env,
      detached: POSIX,
      windowsHide: true,
      stdio: ["ignore", "pipe", "pipe"],
    });
    const { pid } = child;
    this.#child = child;
    this.summary = { ...names, pid, state: "running", startedAt: Date.now(), urls: [] };
    const untie = pid && POSIX ? tieToThisProcess(pid) : undefined;
    const timer = timeoutSeconds && setTimeout(() => void this.stop("timed_out"), timeoutSeconds * 1000);
    child.stdout.on("data", (chunk: Buffer) => this.#take(this.stdout, chunk));
    child.stderr.on("data", (chunk: Buffer) => this.#take(this.stderr, chunk));
    child.on("error", ({ message }) => this.#take(this.stderr, Buffer.from(`${message}\n`)));
    // Not `exit`: after `server &` the shell has gone, but its child still holds the pipes.
    child.on("close", (code, signal) => {
      clearTimeout(timer);
      if (pid && POSIX) signalGroups([pid], "SIGKILL");
      untie?.();
      const exitCode = code ?? 128 + (signal ? constants.signals[signal] : 0);
      const outcome = this.#stoppedAs
        ? { state: this.#stoppedAs }
        : { state: exitCode === 0 ? "exited" : "failed", exitCode };
      Object.assign(this.summary, outcome, { endedAt: Date.now() });
      this.emit("end");
    });
    this.ended = new Promise((resolve) => this.once("end", resolve));
  }

  get running(): boolean {
    return this.summary.state === "running";
  }

  /** Asks the whole tree to end, and makes it after two seconds. */
  async stop(as: "killed" | "timed_out" = "killed"): Promise<void> {
    const { pid } = this.#child;
    if (this.running && pid) {
      this.#stoppedAs ??= as;
      this.#stopping ??= this.#endTree(pid);
    }
    await Promise.all([this.#stopping, this.ended]);
  }

  async #endTree(pid: number): Promise<void> {
    if (POSIX) {
      const groups = await groupsUnder(pid);
      signalGroups(groups, "SIGTERM");
      await Promise.race([this.ended, delay(GRACE_MS, undefined, { ref: false })]);
      signalGroups(groups, "SIGKILL");
    } else await killWindowsTree(pid);
    // A daemon that has left the tree may still hold them.
    this.#child.stdout.destroy();
    this.#child.stderr.destroy();
  }

  #take(log: Log, chunk: Buffer): void {
    log.append(chunk);
    let text: string | undefined;
    const read = (): string => {
      text ??= log.tail(chunk.length + OVERLAP_BYTES).text;
      return text;
    };
    const { urls } = this.summary;
    // A short chunk may end an address that the one before began.
    if (urls.length < MAX_URLS && (chunk.length < 256 || chunk.includes("://"))) {
      const found = read().match(LOCAL_URL) ?? [];
      const tidy = found.map((url) => url.replace(/0\.0\.0\.0|\[::\]/, "localhost").replace(/[.,]$/, ""));
      for (const url of tidy) {
        const origin = URL.parse(url)?.origin;
        if (origin && urls.length < MAX_URLS && !urls.some((other) => URL.parse(other)?.origin === origin))
          urls.push(url);
      }
    }
    this.emit("output", read);
  }
}
