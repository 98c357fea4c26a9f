import type { Frame } from "../frame/frame.ts";
import { bounded, oneLine } from "../frame/text.ts";
import { launchOf } from "../guards/shell.ts";
import type { LogStream, LogTail, ProcessSummary } from "../types/processes.ts";
import { BackgroundProcess } from "./background-process.ts";
import type { Log } from "./log.ts";

const MAX_RUNNING = 8;
const MAX_ENDED = 16;
const SHOWN_BYTES = 32 * 1024;
const SHOWN_LINES = 300;
const SHOW_EVERY_MS = 200;
const STREAMS: LogStream[] = ["stdout", "stderr"];

export function describe({
  id,
  title,
  state,
  exitCode,
  startedAt,
  endedAt = Date.now(),
  urls,
}: ProcessSummary): string {
  const seconds = Math.round((endedAt - startedAt) / 1000);
  const outcome = {
    running: `running for ${seconds} s${urls.map((url) => `, ${url}`).join("")}`,
    exited: `exited with code 0 after ${seconds} s`,
    failed: `exited with code ${exitCode} after ${seconds} s`,
    killed: `stopped after ${seconds} s`,
    timed_out: `timed out after ${seconds} s`,
  }[state];
  return `${id} "${title}": ${outcome}`;
}

function lastLines(log: Log, count: number): LogTail {
  const { text, cut } = log.tail(SHOWN_BYTES);
  const lines = text.trimEnd().split("\n");
  return { text: lines.slice(-count).join("\n"), cut: cut || lines.length > count };
}

/** Its state, and the last lines of each log. */
export function report(running: BackgroundProcess, lines: number): string {
  const logs = STREAMS.filter((stream) => running[stream].bytes > 0).map((stream) => {
    const { text, cut } = lastLines(running[stream], lines);
    const heading = cut ? `the end of ${stream} (${running[stream].bytes} bytes in all)` : stream;
    return `--- ${heading}\n${bounded(text, lines * 100 + 2000, "end")}`;
  });
  return [describe(running.summary), ...(logs.length > 0 ? logs : ["No output."])].join("\n");
}

/** The background processes of one session. */
export class Processes {
  readonly #frame: Frame;
  readonly #all = new Map<string, BackgroundProcess>();
  readonly #withdrawNews = new Map<BackgroundProcess, () => void>();
  readonly #shownBytes = new Map<string, number>();
  #shownList = "";
  #timer: NodeJS.Timeout | undefined;
  #started = 0;
  #closed = false;

  constructor(frame: Frame) {
    this.#frame = frame;
    // A resumed conversation still speaks of the earlier ones.
    this.#started = Number(Object(frame.recorded().at(-1)).started) || 0;
  }

  list(): BackgroundProcess[] {
    return [...this.#all.values()];
  }

  get(id: string): BackgroundProcess {
    const found = this.#all.get(id);
    if (found) return found;
    const known = [...this.#all.keys()].join(", ") || "none; processes end when their session closes";
    throw new Error(`There is no process "${id}". Known: ${known}.`);
  }

  async start(command: string, title?: string, timeoutSeconds?: number): Promise<BackgroundProcess> {
    const launch = await launchOf(this.#frame, command);
    if (this.#closed) throw new Error("The session is closing.");
    if (this.#runningCount() >= MAX_RUNNING)
      throw new Error(`${MAX_RUNNING} processes are running, which is the limit. Stop one with bg_kill first.`);
    const names = { id: `p${++this.#started}`, title: oneLine(title || command, 60), command: oneLine(command, 1000) };
    const started = new BackgroundProcess(names, { ...launch, timeoutSeconds });
    this.#frame.record({ started: this.#started });
    this.#all.set(names.id, started);
    started.on("output", () => {
      this.#timer ??= setTimeout(() => this.#show(), SHOW_EVERY_MS);
    });
    started.once("end", () => this.#ended(started));
    this.#show();
    return started;
  }

  /** The agent is about to read this. If the process has ended, it need not be told again. */
  reportToAgent(running: BackgroundProcess, lines: number): string {
    this.#withdrawNews.get(running)?.();
    return report(running, lines);
  }

  async stopForUser(id: string): Promise<void> {
    const running = this.get(id);
    if (!running.running) return;
    await running.stop();
    this.#frame.tell(`The user stopped background process ${id} "${running.summary.title}".`);
  }

  async close(): Promise<void> {
    this.#closed = true;
    await Promise.all(this.list().map((each) => each.stop()));
  }

  #runningCount(): number {
    return this.list().filter(({ running }) => running).length;
  }

  #ended(ended: BackgroundProcess): void {
    if (ended.summary.state !== "killed")
      this.#withdrawNews.set(ended, this.#frame.wake(`Background process ${report(ended, 20)}`));
    const others = this.list().filter((each) => !each.running && each !== ended);
    for (const old of others.slice(0, 1 - MAX_ENDED)) {
      this.#all.delete(old.summary.id);
      this.#withdrawNews.delete(old);
      for (const stream of STREAMS) this.#frame.publish(`${old.summary.id}.${stream}`, null);
    }
    this.#show();
  }

  #show(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    const list = JSON.stringify(this.list().map(({ summary }) => summary));
    if (list !== this.#shownList) {
      this.#shownList = list;
      this.#frame.publish("list", JSON.parse(list));
      this.#frame.setWorking(this.#runningCount());
    }
    if (!this.#frame.hosted) return;
    for (const each of this.list()) {
      for (const stream of STREAMS) {
        const key = `${each.summary.id}.${stream}`;
        if (each[stream].bytes === (this.#shownBytes.get(key) ?? 0)) continue;
        this.#shownBytes.set(key, each[stream].bytes);
        this.#frame.publish(key, lastLines(each[stream], SHOWN_LINES));
      }
    }
  }
}
