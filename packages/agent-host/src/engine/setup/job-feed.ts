import { ProtocolError } from "../../protocol/errors.ts";
import { Feed } from "../../protocol/feed.ts";
import type { JobNote, JobProgress, JobQuestion } from "../../protocol/setup.ts";
import { replaced } from "../../protocol/setup-table.ts";

const KEPT_NOTES = 50;

/** What this engine's job has said, and what it is asking. Answers are handed on and never kept. */
export class JobFeed extends Feed<JobProgress, JobProgress> {
  #answer: ((text: string) => void) | undefined;

  constructor() {
    super(replaced(), { notes: [], question: null });
  }

  note(note: JobNote): void {
    const { notes, question } = this.state;
    if (note.url || note.text !== notes.at(-1)?.text)
      this.emit({ question, notes: [...notes.filter((old, i) => old.url || i > notes.length - KEPT_NOTES), note] });
  }

  /** Rejects when `signal` aborts, as when the browser's redirect makes a pasted code needless. */
  async ask(asked: Omit<JobQuestion, "id">, signal: AbortSignal): Promise<string> {
    signal.throwIfAborted();
    const question = { ...asked, id: crypto.randomUUID() };
    try {
      return await new Promise<string>((resolve, reject) => {
        this.#answer = resolve;
        signal.addEventListener("abort", () => reject(signal.reason));
        this.emit({ ...this.state, question });
      });
    } finally {
      if (this.state.question === question) this.emit({ ...this.state, question: null });
    }
  }

  answer(questionId: string, text: string): void {
    if (this.state.question?.id !== questionId) throw new ProtocolError("not_found", "That is no longer being asked.");
    this.#answer?.(text);
  }
}
