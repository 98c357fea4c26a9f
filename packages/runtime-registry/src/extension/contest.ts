// What a terminal's pi does when it has opened a session that another process holds.
import { setTimeout as pause } from "node:timers/promises";
import type {
  ExtensionAPI,
  ExtensionCommandContext,
  ExtensionContext,
  InputEvent,
} from "@earendil-works/pi-coding-agent";
import { type Claim, claimSession } from "../claim.ts";
import { takeOver } from "../control/take-over.ts";
import { declaredHolder } from "../scan/holder.ts";
import { describeHolder, isBusy, type LiveSession } from "../types/index.ts";
import { processState } from "./process-state.ts";

const COMMAND = "take-over";
/** A holder writes its record after it takes the claim: an engine only once its extensions have loaded. */
const RECORD_WAIT = { limitMs: 3000, checkMs: 50 };
const [TAKE, WAIT, STOP, FORK] = [
  "Take over",
  "Take over when its turn ends",
  "Stop it and take over",
  "Fork: continue in a copy",
];

type NextContext = Parameters<
  NonNullable<NonNullable<Parameters<ExtensionCommandContext["fork"]>[1]>["withSession"]>
>[0];

/** Other clients take no claim, so their records and leases count too. */
export async function claimIfFree(agentDir: string, sessionPath: string): Promise<Claim | undefined> {
  const claim = await claimSession(sessionPath);
  const holder = claim && (await declaredHolder(agentDir, sessionPath));
  // One of ours has let go if the claim was free, even if its record is still there.
  if (!holder || holder.source === "engine" || holder.source === "extension") return claim;
  await claim?.release();
  return undefined;
}

const heldText = (holder: LiveSession | undefined): string =>
  `This session is held by ${holder ? describeHolder(holder) : "another process"}.`;

function choicesFor(holder: LiveSession | undefined): string[] {
  if (holder?.source !== "engine" && holder?.source !== "extension") return [FORK];
  return isBusy(holder.activity) ? [WAIT, STOP, FORK] : [TAKE, FORK];
}

function putInEditor({ ui }: ExtensionContext, texts: string[]): void {
  if (texts.length > 0) ui.setEditorText([...texts, ui.getEditorText()].filter(Boolean).join("\n\n"));
}

export class Contest {
  readonly #pi: ExtensionAPI;
  readonly #agentDir: string;
  readonly #sessionPath: string;
  /** Prompts that wait for the answer. */
  readonly #held: InputEvent[] = [];
  readonly #ended = new AbortController();
  #asking = false;

  constructor(pi: ExtensionAPI, agentDir: string, sessionPath: string) {
    this.#pi = pi;
    this.#agentDir = agentDir;
    this.#sessionPath = sessionPath;
    // Only a command is allowed to switch sessions.
    pi.registerCommand(COMMAND, {
      description: "Take this session from the process that holds it, or fork it",
      handler: (_args, ctx) => this.#settle(ctx),
    });
  }

  ask(): void {
    // Not at once: pi draws the session after `session_start`.
    setImmediate(() => {
      if (!this.#ended.signal.aborted) this.#pi.sendUserMessage(`/${COMMAND}`, { expandPromptTemplates: true });
    });
  }

  async hold(prompt: InputEvent, ctx: ExtensionContext): Promise<void> {
    if (ctx.hasUI) {
      this.#held.push(prompt);
      return this.ask();
    }
    const holder = await declaredHolder(this.#agentDir, this.#sessionPath);
    process.stderr.write(`${heldText(holder)} The prompt was not run. Use --fork to continue in a copy.\n`);
    process.once("exit", () => {
      process.exitCode = 1;
    });
  }

  end(): void {
    this.#ended.abort();
  }

  async #settle(ctx: ExtensionCommandContext): Promise<void> {
    if (this.#asking) return;
    this.#asking = true;
    const unsent: string[] = [];
    const withSession = async (next: NextContext): Promise<void> => {
      // Not at once: pi empties the editor after a fork.
      setImmediate(putInEditor, next, unsent.splice(0));
      for (const { text, images = [] } of this.#held.splice(0)) {
        const options = { deliverAs: "followUp", expandPromptTemplates: true } as const;
        next.sendUserMessage([{ type: "text", text }, ...images], options).catch(() => putInEditor(next, [text]));
      }
    };
    try {
      const outcome = (await claimIfFree(this.#agentDir, this.#sessionPath)) ?? (await this.#offer(ctx, unsent));
      const leaf = ctx.sessionManager.getLeafId();
      if (outcome === FORK) {
        unsent.push(ctx.ui.getEditorText());
        ctx.ui.setEditorText("");
        await (leaf ? ctx.fork(leaf, { position: "at", withSession }) : ctx.newSession({ withSession }));
      } else if (typeof outcome === "object") await this.#reopen(outcome, ctx, withSession);
    } catch (error) {
      if (!this.#ended.signal.aborted) ctx.ui.notify((error as Error).message, "error");
    } finally {
      this.#asking = false;
      if (!this.#ended.signal.aborted) {
        ctx.ui.setStatus(COMMAND, `Held by another process: /${COMMAND}`);
        putInEditor(ctx, [...this.#held.splice(0).map(({ text }) => text), ...unsent]);
      }
    }
  }

  async #offer(ctx: ExtensionCommandContext, unsent: string[]): Promise<Claim | string | undefined> {
    const find = (): Promise<LiveSession | undefined> => declaredHolder(this.#agentDir, this.#sessionPath);
    const { signal } = this.#ended;
    let first = await find();
    for (const deadline = Date.now() + RECORD_WAIT.limitMs; !first && Date.now() < deadline; first = await find())
      await pause(RECORD_WAIT.checkMs, undefined, { signal });
    const choice = await ctx.ui.select(heldText(first), choicesFor(first));
    if (choice === undefined || choice === FORK) return choice;
    const holder = await find();
    if (!holder) return claimIfFree(this.#agentDir, this.#sessionPath);
    ctx.ui.setStatus(COMMAND, `Waiting for ${describeHolder(holder)} to leave`);
    return takeOver(this.#agentDir, holder, { stop: choice === STOP, signal, onUnsent: (text) => unsent.push(text) });
  }

  /** pi read the file before the holder had finished with it. */
  async #reopen(
    claim: Claim,
    ctx: ExtensionCommandContext,
    withSession: (next: NextContext) => Promise<void>,
  ): Promise<void> {
    const state = processState();
    state.carried = { sessionPath: this.#sessionPath, claim };
    ctx.ui.setStatus(COMMAND, undefined);
    await ctx.switchSession(this.#sessionPath, { withSession }).finally(() => {
      void state.carried?.claim.release();
      state.carried = undefined;
    });
  }
}
