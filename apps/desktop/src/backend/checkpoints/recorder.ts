import { sep } from "node:path";
import type { TurnObserver, TurnStart } from "@pi-workbench/agent-host";
import { messageOf } from "@pi-workbench/agent-host/protocol";
import { type Checkpoints, openCheckpoints, pruneCheckpoints } from "@pi-workbench/git-worktree";
import type { Context } from "../workspace/context.ts";

const PRUNE_AFTER_MS = 5 * 60_000;
const PRUNE_EVERY_MS = 24 * 3_600_000;
const REFUSED_FOR_MS = 3_600_000;
const UNRECORDED: TurnObserver = {};

/** Takes the checkpoints of every session's turns. A turn goes ahead without one if it cannot be taken. */
export class Recorder {
  readonly #context: Context;
  readonly #byRoot = new Map<string, Checkpoints>();
  readonly #problems = new Map<string, { message: string; retryAt: number }>();
  /** By session: its running turn's folder, and the last snapshot of the turn that has just settled. */
  readonly #running = new Map<string, string>();
  readonly #ending = new Map<string, Promise<void>>();
  #pruning: NodeJS.Timeout;

  constructor(context: Context) {
    this.#context = context;
    const prune = (): void => {
      // What could not be pruned is tried again tomorrow.
      pruneCheckpoints({ stateDir: context.stateDir }).catch(() => {});
      this.#pruning = setTimeout(prune, PRUNE_EVERY_MS).unref();
    };
    this.#pruning = setTimeout(prune, PRUNE_AFTER_MS).unref();
  }

  async #open(folder: string): Promise<Checkpoints> {
    const { stateDir, agentDir } = this.#context;
    const opened = await openCheckpoints({ folder, stateDir, exclude: [agentDir] });
    if (!this.#byRoot.has(opened.root)) this.#byRoot.set(opened.root, opened);
    return this.#byRoot.get(opened.root) ?? opened;
  }

  async of(name: string): Promise<{ session: string; checkpoints: Checkpoints; problem: string | undefined }> {
    const { id, cwd } = await this.#context.session(name);
    await this.#ending.get(id);
    return { session: id, checkpoints: await this.#open(cwd), problem: this.#problems.get(cwd)?.message };
  }

  isWorkingIn(folder: string): boolean {
    return [...this.#running.values()].some((cwd) => (cwd + sep).startsWith(folder + sep));
  }

  async record({ session, cwd, prompt, entryId }: TurnStart): Promise<TurnObserver> {
    const context = this.#context;
    const note = (error: unknown): void => {
      const retryAt = Object(error).code === "too_large" ? Date.now() + REFUSED_FOR_MS : 0;
      this.#problems.set(cwd, { message: messageOf(error), retryAt });
    };
    if (Date.now() < (this.#problems.get(cwd)?.retryAt ?? 0)) return UNRECORDED;
    this.#problems.delete(cwd);
    try {
      await this.#ending.get(session);
      const turn = (await this.#open(cwd)).beginTurn({ session, label: prompt.slice(0, 300), anchor: entryId });
      await context.changing(turn.ready);
      this.#running.set(session, cwd);
      const step = (work: Promise<void>): Promise<void> => context.changing(work.catch(note));
      return {
        beforeTool: (paths) => turn.toolStarts(paths).catch(note),
        afterTool: () => void step(turn.toolEnded()),
        settled: () => {
          this.#running.delete(session);
          this.#ending.set(session, step(turn.end()));
        },
      };
    } catch (error) {
      note(error);
      return UNRECORDED;
    }
  }

  async close(): Promise<void> {
    clearTimeout(this.#pruning);
    await Promise.all(this.#ending.values());
  }
}
