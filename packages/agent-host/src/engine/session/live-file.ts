import { closeSync, existsSync, type FSWatcher, mkdirSync, openSync, renameSync, watch, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import type { AssistantMessage } from "@earendil-works/pi-ai";
import type { AgentSession, SessionEntry, SessionManager } from "@earendil-works/pi-coding-agent";
import type { Claim } from "@pi-workbench/runtime-registry";
import type { Saved } from "../../protocol/engine-table.ts";
import { messageOf } from "../../protocol/errors.ts";
import { BRANCHED_ELSEWHERE, noticeDelta } from "../../protocol/live-state.ts";
import type { EngineContext } from "./engine-session.ts";
import { FileGuard } from "./file-guard.ts";
import { keepAppendsWhole } from "./whole-appends.ts";

type News = Pick<Saved, "clientId" | "endsReply">;

const FOREIGN_WRITE =
  "Another program wrote to this session, so the run was stopped. Both sets of turns are in the file, on separate branches.";
const REMOVED =
  "This session's file was deleted or moved while the agent was working, so the run was stopped. The whole session was saved again at";

function writeWhole(path: string, manager: SessionManager): void {
  mkdirSync(dirname(path), { recursive: true });
  const temporary = `${path}.${process.pid}.tmp`;
  const file = openSync(temporary, "w", 0o600);
  try {
    for (const entry of [manager.getHeader(), ...manager.getEntries()])
      writeFileSync(file, `${JSON.stringify(entry)}\n`);
  } finally {
    closeSync(file);
  }
  renameSync(temporary, path);
}

/** The claimed file of a live session: tells the host how far pi has written, and copes with other writers. */
export class LiveFile {
  readonly path: string;
  readonly #claim: Claim;
  readonly #feed: EngineContext["feed"];
  #guard: FileGuard;
  #unsavedReply: AssistantMessage | undefined;
  #watcher: FSWatcher | undefined;
  /** Absent while pi is opening the file. */
  #owner: { session: AgentSession; stop(): void } | undefined;
  /** Someone else wrote to the file: `unread` until pi has its entries, `read` until extensions have them too. */
  #foreign: "none" | "unread" | "read" = "none";

  constructor(manager: SessionManager, claim: Claim, feed: EngineContext["feed"]) {
    this.path = manager.getSessionFile() as string;
    this.#claim = claim;
    this.#feed = feed;
    this.#guard = new FileGuard(this.path, manager);
  }

  /** Whether extensions have yet to see entries that someone else wrote. */
  get needsReopening(): boolean {
    return this.#foreign === "read";
  }

  /** Call whenever pi has opened the file. That may have upgraded it, which moves every entry. */
  attach(session: AgentSession, stop: () => void): void {
    if (this.#owner || this.#foreign !== "none") {
      this.#guard = new FileGuard(this.path, session.sessionManager);
      this.#foreign = "none";
    }
    this.#owner = { session, stop };
    keepAppendsWhole(session.sessionManager, (entry) => this.#noteUnsaved(entry));
    this.check();
    this.#announce();
  }

  /** What the model said and the disk did not take. */
  get unsavedReply(): AssistantMessage["content"] | undefined {
    return this.#unsavedReply?.content;
  }

  /** Throws if there is still no room, so that no later turn is written without it. */
  saveUnsavedReply(): void {
    const session = this.#owner?.session;
    if (!this.#unsavedReply || !session?.isIdle) return;
    session.sessionManager.appendMessage(this.#unsavedReply);
    this.#unsavedReply = undefined;
    session.refreshContext();
    this.check({ endsReply: true });
  }

  /** Two managers write to the file while pi reopens it, so it is not checked then. */
  async whileReopening(reopen: () => Promise<unknown>): Promise<void> {
    const owner = this.#owner;
    this.#owner = undefined;
    await reopen().finally(() => {
      this.#owner ??= owner;
    });
  }

  /** Returns false if the file is gone. Never throws, since that would fail pi's run. */
  check(news?: News): boolean {
    try {
      return this.#check(news);
    } catch (error) {
      this.#notify(messageOf(error));
      return existsSync(this.path);
    }
  }

  /** pi makes no file before the first prompt, but a shell command or an extension's message is worth keeping too. */
  saveIfWorthwhile(): void {
    const session = this.#owner?.session;
    const entries =
      this.#guard.size === 0 && session?.isIdle && !existsSync(this.path) ? session.sessionManager.getEntries() : [];
    if (session && entries.some(({ type }) => type === "message" || type === "custom_message")) {
      writeWhole(this.path, session.sessionManager);
      this.#readAgain(session);
      this.#announce();
    } else this.check();
  }

  close(): Promise<void> {
    this.#owner = undefined;
    this.#watcher?.close();
    return this.#claim.release();
  }

  #check(news?: News): boolean {
    if (!this.#owner) return true;
    const { session, stop } = this.#owner;
    const busy = !session.isIdle || session.isBashRunning;
    const change = this.#guard.check();
    if (change === "deleted" && !busy) {
      this.#feed.emit({ type: "fileGone" });
      return false;
    }
    if (change === "deleted" || change === "beheaded") {
      if (busy) stop();
      writeWhole(this.path, session.sessionManager);
      this.#guard = new FileGuard(this.path, session.sessionManager);
      this.#watcher?.close();
      this.#watcher = undefined;
      this.#notify(`${REMOVED} ${this.path}.`);
    }
    const isNews = change === "foreign" && this.#foreign !== "unread";
    if (change === "foreign") {
      if (!session.isIdle && isNews) {
        this.#notify(FOREIGN_WRITE);
        stop();
      }
      this.#foreign = "unread";
    }
    // At once, because even an idle pi appends (cache warming), and a stale leaf would hide the other's turns.
    if (this.#foreign === "unread" && session.isIdle) {
      const leaf = session.sessionManager.getLeafId();
      this.#readAgain(session);
      const isLeftBehind = leaf !== null && !session.sessionManager.getBranch().some(({ id }) => id === leaf);
      if (isLeftBehind && isNews) this.#notify(BRANCHED_ELSEWHERE);
      this.#foreign = "read";
    }
    if (change !== "nothing" || news?.clientId || news?.endsReply) this.#announce(news);
    return true;
  }

  #noteUnsaved(entry: SessionEntry): void {
    if (entry.type !== "message" || entry.message.role !== "assistant") return;
    const content = entry.message.content.filter((block) => block.type !== "toolCall");
    const wasCut = content.length < entry.message.content.length;
    if (content.some((block) => block.type !== "text" || block.text))
      this.#unsavedReply ??= { ...entry.message, content, ...(wasCut && { stopReason: "aborted" }) };
  }

  #readAgain(session: AgentSession): void {
    session.sessionManager.setSessionFile(this.path);
    session.refreshContext();
    this.#guard = new FileGuard(this.path, session.sessionManager);
  }

  #announce(news?: News): void {
    if (this.#guard.size === 0) return;
    this.#feed.emit({ type: "saved", path: this.path, size: this.#guard.size, ...news });
    this.#watcher ??= watch(this.path, () => this.check()).on("error", () => {});
  }

  #notify(message: string): void {
    this.#feed.emit(noticeDelta({ level: "error", message }));
  }
}
