import type { EngineCall } from "../../protocol/engine-table.ts";
import { messageOf, ProtocolError } from "../../protocol/errors.ts";
import { Feed } from "../../protocol/feed.ts";
import type { Job, JobRequest } from "../../protocol/setup.ts";
import { replaced } from "../../protocol/setup-table.ts";
import type { Engine } from "../engines/engine.ts";
import type { EnginePool } from "../engines/engine-pool.ts";

export interface JobOwner {
  /** Hides secrets. */
  mask(text: string): string;
  /** Brings the lists up to date, whether or not the job succeeded. */
  ended(request: JobRequest): Promise<unknown>;
}

export const isAboutPackages = ({ kind }: JobRequest): boolean => kind !== "signIn" && kind !== "mcpSignIn";

/** Sign-ins and package changes. Each has an engine to itself, so that cancelling ends whatever it started. */
export class Jobs extends Feed<Job[], Job[]> {
  readonly #pool: EnginePool;
  readonly #owner: JobOwner;
  readonly #engines = new Map<string, Engine>();

  constructor(pool: EnginePool, owner: JobOwner) {
    super(replaced(), []);
    this.#pool = pool;
    this.#owner = owner;
  }

  start(request: JobRequest, call: EngineCall): { id: string } {
    // Two npms would share one folder, and two sign-ins one callback port.
    const isRival = (job: Job): boolean => isAboutPackages(job.request) === isAboutPackages(request);
    const running = this.state.find((job) => isRival(job) && job.status === "running");
    if (running) throw new ProtocolError("conflict", `Wait for ${running.request.subject}, or cancel it.`);
    const id = crypto.randomUUID();
    const engine = this.#pool.take();
    this.#engines.set(id, engine);
    const shown = { ...request, subject: this.#owner.mask(request.subject) };
    this.emit([
      ...this.state.filter((job) => !isRival(job)),
      { id, request: shown, status: "running", notes: [], question: null },
    ]);
    void this.#run(id, engine, request, call);
    return { id };
  }

  async answer(id: string, questionId: string, answer: string): Promise<void> {
    const engine = this.#engines.get(id);
    if (!engine) throw new ProtocolError("not_found", "That is no longer being asked.");
    await engine.call("answerJob", { questionId, answer });
  }

  async dismiss(id: string): Promise<void> {
    this.emit(this.state.filter((job) => job.id !== id));
    await this.#engines.get(id)?.close();
  }

  #update(id: string, changes: Partial<Job>): void {
    this.emit(this.state.map((job) => (job.id === id ? { ...job, ...changes } : job)));
  }

  async #run(id: string, engine: Engine, request: JobRequest, call: EngineCall): Promise<void> {
    const { mask, ended } = this.#owner;
    engine.client.subscribe(
      "job",
      {},
      {
        next: ({ notes, question }) =>
          this.#update(id, { question, notes: notes.map((note) => ({ ...note, text: note.text && mask(note.text) })) }),
      },
    );
    const outcome = await engine.call("runJob", { ...call, request }).then(
      (): Partial<Job> => ({ status: "done" }),
      (error: unknown): Partial<Job> => ({ status: "failed", error: mask(messageOf(error)) }),
    );
    await Promise.allSettled([engine.close(), ended(request)]);
    this.#engines.delete(id);
    this.#update(id, { ...outcome, question: null });
  }
}
