import { setTimeout as pause } from "node:timers/promises";
import type { AssistantMessage } from "@earendil-works/pi-ai";
import type { AgentSession, AgentSessionEvent } from "@earendil-works/pi-coding-agent";
import { textOf } from "../frame/compact.ts";
import type { Frame } from "../frame/frame.ts";
import { bounded, clean, messageOf, oneLine } from "../frame/text.ts";
import type { ChildProgress } from "../types/agents.ts";
import { openSession } from "./open-session.ts";
import type { ChildPlan } from "./plan.ts";
import { addUsage, noUsage, type RollUp } from "./spending.ts";
import { STRUCTURED_OUTPUT, structuredOutput } from "./structured-output.ts";
import type { Isolation } from "./worktree.ts";

export interface RunOptions {
  signal: AbortSignal;
  /** An earlier run's, to carry on in its session and its worktree. */
  after?: Pick<ChildProgress, "transcript" | "worktree">;
  /** `cost` and `tokens` are this run's alone. */
  onProgress(progress: ChildProgress): void;
  onToolCall?(name: string, input: Record<string, unknown>): void;
  /** Awaited once the session is ready, just before its first request. */
  beforeRequest?(): Promise<void>;
}

export interface Outcome {
  status: "done" | "failed" | "cancelled";
  /** The last message, or with a schema the data as JSON. */
  text: string;
  data?: unknown;
  error?: string;
}

const STREAM_EVERY_MS = 100;
const STREAM_KEEP = 20_000;
/** A tool or an extension's hook may ignore an abort. */
const GRACE_MS = 1500;
const CANCELLED: Outcome = { status: "cancelled", text: "" };

/** One stretch of a child's work. Its session is open only meanwhile: the transcript is all that a later run needs. */
export class ChildRun {
  readonly #frame: Frame;
  readonly #rollUp: RollUp;
  readonly #plan: ChildPlan;
  readonly #options: RunOptions;
  readonly #usage = noUsage();
  readonly #inbox: string[] = [];
  #progress: ChildProgress;
  #session: AgentSession | undefined;
  #lastReply: AssistantMessage | undefined;
  #submitted: { data: unknown } | undefined;
  #unsent = "";
  #streamTimer: NodeJS.Timeout | undefined;
  #ending = false;

  constructor(frame: Frame, rollUp: RollUp, plan: ChildPlan, options: RunOptions) {
    this.#frame = frame;
    this.#rollUp = rollUp;
    this.#plan = plan;
    this.#options = options;
    this.#progress = { cost: 0, tokens: 0, transcript: options.after?.transcript, worktree: options.after?.worktree };
  }

  /** False if the run is too near its end to take the message. */
  send(text: string): boolean {
    if (this.#ending || this.#options.signal.aborted) return false;
    const session = this.#session;
    if (session?.isStreaming) session.agent.steer({ role: "user", content: text, timestamp: Date.now() });
    else this.#inbox.push(text);
    return true;
  }

  /** Never rejects. */
  async run(prompt: string): Promise<Outcome> {
    const { signal, after } = this.#options;
    let isolation: Isolation | undefined;
    this.#inbox.unshift(prompt);
    try {
      if (this.#plan.isolation && !signal.aborted) {
        isolation = await (await import("./worktree.ts")).isolate(this.#frame, this.#plan, after?.worktree?.id);
        this.#report({ worktree: isolation.info });
      }
      return signal.aborted ? CANCELLED : await this.#untilGivenUp(this.#converse(isolation?.cwd ?? this.#plan.cwd));
    } catch (error) {
      return signal.aborted ? CANCELLED : { status: "failed", text: "", error: oneLine(messageOf(error), 1000) };
    } finally {
      this.#ending = true;
      await this.#close();
      this.#report({ activity: undefined, ...(isolation && { worktree: await isolation.handOff() }) });
    }
  }

  #untilGivenUp(work: Promise<Outcome>): Promise<Outcome> {
    const { signal } = this.#options;
    return new Promise((resolve, reject) => {
      const abort = (): void => {
        this.#session?.abort().catch(() => {});
        setTimeout(resolve, GRACE_MS, CANCELLED).unref();
      };
      signal.addEventListener("abort", abort);
      work.then(resolve, reject).finally(() => signal.removeEventListener("abort", abort));
    });
  }

  async #converse(cwd: string): Promise<Outcome> {
    const { signal, beforeRequest } = this.#options;
    const { schema } = this.#plan;
    const submit = (data: unknown): void => {
      this.#submitted = { data };
    };
    const ownTools = schema ? [structuredOutput(schema, submit)] : [];
    const session = await openSession(this.#frame, this.#plan, {
      cwd,
      transcript: this.#progress.transcript,
      ownTools,
    });
    if (signal.aborted) {
      session.dispose();
      return CANCELLED;
    }
    this.#session = session;
    session.subscribe((event) => this.#follow(event, session));
    await session.bindExtensions({});
    const missing = this.#plan.tools.filter((name) => !session.getToolDefinition(name));
    if (missing.length > 0) throw new Error(`These tools did not load in the child: ${missing.join(", ")}.`);
    await beforeRequest?.();
    // pi takes no notice of an abort that comes while it is still preparing a prompt.
    const preflightResult = (): void => void (signal.aborted && session.abort());
    while (this.#inbox.length > 0 && !signal.aborted)
      await session.prompt(this.#inbox.splice(0).join("\n\n"), {
        expandPromptTemplates: false,
        source: "extension",
        preflightResult,
      });
    this.#ending = true;
    return this.#outcome();
  }

  #outcome(): Outcome {
    const reply = this.#lastReply;
    const text = bounded(clean(textOf(reply?.content ?? "")).trim());
    const failed = (error: string): Outcome => ({ status: "failed", text, error: oneLine(error, 1000) });
    if (this.#options.signal.aborted) return { ...CANCELLED, text };
    if (this.#submitted) return { status: "done", text: JSON.stringify(this.#submitted.data), ...this.#submitted };
    if (!reply) return failed("An extension took the prompt, and the model was not asked.");
    if (["error", "aborted"].includes(reply.stopReason)) return failed(reply.errorMessage ?? "The request failed.");
    if (reply.stopReason === "length") return failed("The reply was cut off at the model's output limit.");
    return this.#plan.schema ? failed(`It ended without a valid ${STRUCTURED_OUTPUT} call.`) : { status: "done", text };
  }

  #follow(event: AgentSessionEvent, session: AgentSession): void {
    if (event.type === "message_update" && event.assistantMessageEvent.type === "text_delta")
      this.#stream(event.assistantMessageEvent.delta);
    // pi creates the file right after this event.
    if (event.type === "message_end" && event.message.role === "user" && !this.#progress.transcript)
      queueMicrotask(() => this.#report({ transcript: session.sessionFile }));
    if (event.type === "tool_execution_start") {
      const input = Object(event.args);
      this.#options.onToolCall?.(event.toolName, input);
      this.#report({ activity: oneLine(`${event.toolName} ${input.path ?? input.command ?? ""}`, 80) });
    }
    const reply = event.type === "message_end" && event.message.role === "assistant" ? event.message : undefined;
    const usage = reply?.usage ?? (event.type === "compaction_end" ? event.result?.usage : undefined);
    if (reply) {
      this.#lastReply = reply;
      this.#endStream();
    }
    if (usage) {
      addUsage(this.#usage, usage);
      this.#rollUp.add(this.#plan.model, usage);
      this.#report({ cost: this.#usage.cost.total, tokens: this.#usage.totalTokens });
    }
  }

  #stream(text: string): void {
    if (!this.#frame.hosted || text === "") return;
    this.#unsent += text;
    if (this.#unsent !== text) return;
    this.#streamTimer = setTimeout(() => {
      this.#frame.publishMore(this.#progress.transcript ?? "", clean(this.#unsent), STREAM_KEEP);
      this.#unsent = "";
    }, STREAM_EVERY_MS);
  }

  #endStream(): void {
    if (!this.#streamTimer) return;
    clearTimeout(this.#streamTimer);
    this.#streamTimer = undefined;
    this.#unsent = "";
    this.#frame.publish(this.#progress.transcript ?? "", null);
  }

  #report(change: Partial<ChildProgress>): void {
    this.#progress = { ...this.#progress, ...change };
    this.#options.onProgress(this.#progress);
  }

  async #close(): Promise<void> {
    const session = this.#session;
    if (session?.extensionRunner.hasHandlers("session_shutdown"))
      await Promise.race([
        session.extensionRunner.emit({ type: "session_shutdown", reason: "quit" }),
        pause(GRACE_MS / 2, undefined, { ref: false }),
      ]);
    session?.dispose();
    this.#session = undefined;
    this.#endStream();
  }
}
