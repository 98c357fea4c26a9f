import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { type BashOperations, createLocalBashOperations, getShellConfig } from "@earendil-works/pi-coding-agent";
import type { Child } from "../frame/capability.ts";
import type { Frame } from "../frame/frame.ts";
import { messageOf, oneLine } from "../frame/text.ts";
import type { SandboxState } from "../types/continuity.ts";
import type { Limits } from "./limits.ts";
import { recordedSandbox } from "./recorded.ts";
import type { SandboxRuntime } from "./sandbox-runtime.ts";
import { shellPathOf } from "./shell-path.ts";

/** One session's sandbox. While it is on, a command runs confined or not at all. */
export class Sandbox {
  on: boolean;
  readonly #frame: Frame;
  readonly #limits = new Map<string | undefined, Promise<Limits>>();
  #runtime: Promise<SandboxRuntime> | undefined;
  #problem: string | undefined;
  #closed = false;

  constructor(frame: Frame) {
    this.#frame = frame;
    this.on = recordedSandbox(frame);
    this.#show();
    frame.pi.on("agent_start", () => frame.setWorking(0));
  }

  get agentDir(): string {
    return this.#frame.agentDir;
  }

  async set(on: boolean): Promise<void> {
    const { context, hosted } = this.#frame;
    if (on !== this.on) {
      this.on = on;
      this.#frame.record({ sandbox: on });
      // Before its first prompt a session has no file, and the choice would go with an idle engine.
      if (hosted)
        this.#frame.setWorking(
          Number(on && !context.sessionManager.getEntries().some(({ type }) => type === "message")),
        );
    }
    this.#show();
    const reviews: Promise<void>[] = [];
    this.#frame.pi.events.emit("workbench:review-mcp", (done: Promise<void>) => reviews.push(done));
    await Promise.all(reviews);
    if (on) await this.wrap("true").catch(() => {});
  }

  async describe(): Promise<string> {
    if (!this.on) return "The sandbox is off.";
    if (this.#problem) return `The sandbox is on but cannot run, so commands are refused. ${this.#problem}`;
    const hosts = this.#frame.settings.sandbox.hosts.join(", ") || "no host";
    return `The sandbox is on. New commands can write in ${(await this.limits()).folders.join(" and ")}, and can reach ${hosts}.`;
  }

  /** Worked out once, before a confined command could change what they depend on. */
  limits(child?: Child): Promise<Limits> {
    const { context, agentDir } = this.#frame;
    const worktree = child?.isolated ? child.cwd : undefined;
    const limits =
      this.#limits.get(worktree) ??
      import("./limits.ts").then(({ limitsOf }) => limitsOf({ project: context.cwd, worktree, agentDir }));
    this.#limits.set(worktree, limits);
    return limits;
  }

  /** The command to run in place of this one. */
  async wrap(command: string, child?: Child): Promise<string> {
    if (!this.on) return command;
    try {
      this.#runtime ??= this.#launch();
      const wrapped = await this.#wrapIn(await this.#runtime, command, child);
      this.#setProblem(undefined);
      return wrapped;
    } catch (error) {
      this.#setProblem(oneLine(Object(error).stderr || messageOf(error), 400));
      throw new Error(`The sandbox is on but unavailable, so the command was not run. ${this.#problem}`);
    }
  }

  operations(child?: Child): BashOperations {
    const local = createLocalBashOperations({ shellPath: shellPathOf(this.#frame) });
    return { exec: async (command, cwd, options) => local.exec(await this.wrap(command, child), cwd, options) };
  }

  async close(): Promise<void> {
    this.#closed = true;
    await (await this.#runtime)?.close();
  }

  /** Having bubblewrap installed is not enough: a container or a security policy can forbid what it does. */
  async #launch(): Promise<SandboxRuntime> {
    const { SandboxRuntime } = await import("./sandbox-runtime.ts");
    const runtime = new SandboxRuntime();
    try {
      if (process.platform === "win32") throw new Error("It needs Linux or macOS.");
      await promisify(execFile)(this.#shell(), ["-c", await this.#wrapIn(runtime, "true")], {
        cwd: this.#frame.context.cwd,
        timeout: 30_000,
      });
      return runtime;
    } catch (error) {
      this.#runtime = undefined;
      await runtime.close();
      throw error;
    }
  }

  #shell(): string {
    return getShellConfig(shellPathOf(this.#frame)).shell;
  }

  async #wrapIn(runtime: SandboxRuntime, command: string, child?: Child): Promise<string> {
    const limits = { ...(await this.limits(child)), hosts: this.#frame.settings.sandbox.hosts };
    return runtime.send({ type: "wrap", command, shell: this.#shell(), limits });
  }

  #setProblem(problem: string | undefined): void {
    if (problem === this.#problem || this.#closed) return;
    this.#problem = problem;
    this.#show();
  }

  #show(): void {
    const frame = this.#frame;
    frame.publish("sandbox", this.on ? ({ problem: this.#problem } satisfies SandboxState) : null);
    if (!frame.hosted)
      frame.context.ui.setStatus("sandbox", this.on ? `sandbox${this.#problem ? " unavailable" : ""}` : undefined);
  }
}
