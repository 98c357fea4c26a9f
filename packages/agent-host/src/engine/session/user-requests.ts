import type { EngineDelta } from "../../protocol/engine-table.ts";
import { ProtocolError } from "../../protocol/errors.ts";
import type { Answer, UserRequest } from "../../protocol/requests.ts";

type Question<Request = UserRequest> = Request extends UserRequest ? Omit<Request, "id"> : never;

/** Questions for the user. Each is part of the session's state until it is answered or withdrawn. */
export class UserRequests {
  readonly #feed: { emit(delta: EngineDelta): void };
  readonly #waiting = new Map<string, { kind: UserRequest["kind"]; settle(answer?: Answer): void }>();
  #closed = false;

  constructor(feed: { emit(delta: EngineDelta): void }) {
    this.#feed = feed;
  }

  /** Resolves to `undefined` if the question is withdrawn. */
  ask<Q extends Question>(question: Q, signal?: AbortSignal): Promise<(Answer & { kind: Q["kind"] }) | undefined> {
    if (this.#closed || signal?.aborted) return Promise.resolve(undefined);
    const id = crypto.randomUUID();
    return new Promise((resolve) => {
      const withdraw = (): void => settle();
      const settle = (answer?: Answer): void => {
        signal?.removeEventListener("abort", withdraw);
        this.#waiting.delete(id);
        this.#feed.emit({ type: "requestClosed", id });
        resolve(answer);
      };
      signal?.addEventListener("abort", withdraw);
      this.#waiting.set(id, { kind: question.kind, settle });
      this.#feed.emit({ type: "request", request: { ...question, id } });
    });
  }

  answer(id: string, answer: Answer): void {
    const request = this.#waiting.get(id);
    if (!request) throw new ProtocolError("not_found", "That question was already answered or withdrawn.");
    if (request.kind !== answer.kind)
      throw new ProtocolError("bad_request", `That needs an answer of kind "${request.kind}".`);
    request.settle(answer);
  }

  withdrawAll(): void {
    for (const { settle } of [...this.#waiting.values()]) settle();
  }

  close(): void {
    this.#closed = true;
    this.withdrawAll();
  }
}
