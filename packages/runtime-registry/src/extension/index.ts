import { setTimeout as pause } from "node:timers/promises";
import type { ExtensionAPI, ExtensionContext } from "@earendil-works/pi-coding-agent";
import type { Claim } from "../claim.ts";
import { type Controls, type Presence, register } from "../control/presence.ts";
import { listPanes, ownServer, paneOf } from "../panes/panes.ts";
import { agentDirOf, samePath } from "../paths.ts";
import { systemProbe } from "../processes/system.ts";
import { lastEntryId } from "../scan/file-facts.ts";
import { followActivity } from "./activity.ts";
import { Contest, claimIfFree } from "./contest.ts";
import { processState } from "./process-state.ts";
import { acceptPrompts } from "./prompts.ts";
import { streamReplies } from "./stream.ts";

const IDLE_CHECK_MS = 25;
/** How long a claim is kept for the next load, in case the extension was removed before a reload. */
const CARRY_LIMIT_MS = 30_000;

async function findOwnPane(presence: Presence): Promise<void> {
  const server = ownServer(process.env);
  const [table, panes] = await Promise.all([systemProbe(), server ? listPanes(server, process.env) : []]);
  const tty = table.get(process.pid)?.tty?.replace("/dev/", "") ?? null;
  presence.update({ tty, panePid: paneOf(process.pid, panes, table)?.pid ?? null });
}

/** pi-subagents tells a child its parent's id, which holds even if the child is detached from the parent's process. */
const namedParent = (): string | undefined =>
  (process.env.PI_SUBAGENT_CHILD && process.env.PI_SUBAGENT_PARENT_SESSION) || undefined;

/** pi counts as idle during a `!` command, and only the command's entry marks its end. */
const finishedShellCommands = ({ sessionManager }: ExtensionContext): number =>
  sessionManager.getEntries().filter((entry) => entry.type === "message" && entry.message.role === "bashExecution")
    .length;

/** Reports this pi's session to the registry, guards it against a second writer, and lets the window steer it. */
export default function runtimeExtension(pi: ExtensionAPI): void {
  const state = processState();
  if (state.disabled) return;
  const agentDir = agentDirOf(process.env);
  let session: { path: string; claim?: Claim; contest?: Contest } | undefined;
  let presence: Presence | undefined;
  let isWaiting = false;
  let isLeaving = false;
  let startedShellCommands = 0;

  const snapshot = streamReplies(pi, (event) => presence?.publish(event));
  const prompt = acceptPrompts(pi);
  followActivity(pi, (doing) => {
    isWaiting = doing.activity === "waiting";
    presence?.update(doing);
  });

  const controlsFor = (ctx: ExtensionContext): Controls => ({
    snapshot,
    async prompt(params) {
      if (isLeaving) throw new Error("That pi is leaving the session.");
      return prompt(params, ctx);
    },
    stop: () => ctx.abort(),
    annotate: (note) =>
      "name" in note ? pi.setSessionName(note.name) : pi.setLabel(note.entryId, note.label || undefined),
    async leave({ stop }, signal) {
      if (stop) ctx.abort();
      // No event marks every way of becoming idle, such as the end of a branch summary.
      while (!ctx.isIdle() || (isWaiting && !stop)) await pause(IDLE_CHECK_MS, undefined, { signal });
      if (!stop && finishedShellCommands(ctx) < startedShellCommands)
        throw new Error("A shell command is running in that terminal. Let it finish, or stop it there.");
      // Moves anything that pi still has queued into the editor.
      ctx.abort();
      isLeaving = true;
      const unsent = ctx.hasUI ? ctx.ui.getEditorText() : "";
      setImmediate(() => ctx.shutdown());
      return unsent;
    },
  });

  pi.on("session_start", async (_event, ctx) => {
    const path = ctx.sessionManager.getSessionFile();
    if (state.inUse || !path) return;
    state.inUse = true;
    session = { path };
    startedShellCommands = 0;
    const { carried } = state;
    state.carried = undefined;
    if (carried && samePath(carried.sessionPath, path)) session.claim = carried.claim;
    else {
      await carried?.claim.release();
      const claim = await claimIfFree(agentDir, path);
      // pi read the file before extensions loaded, and a holder may have written and left since. A contest reopens it.
      const last = lastEntryId(path);
      if (last && !ctx.sessionManager.getEntry(last)) await claim?.release();
      else session.claim = claim;
    }
    if (!session.claim) session.contest = new Contest(pi, agentDir, path);
    const identity = {
      sessionPath: path,
      sessionId: ctx.sessionManager.getSessionId(),
      cwd: ctx.cwd,
      parentId: namedParent(),
    };
    const fields = { ...identity, blocked: !session.claim, tmuxSocket: ownServer(process.env)?.socket };
    presence = await register(agentDir, { ...fields, writer: "extension" }, controlsFor(ctx));
    // Only other tools need these two fields, so start-up does not wait for them.
    if (ctx.mode === "tui") findOwnPane(presence).catch(() => {});
    if (ctx.mode === "tui") session.contest?.ask();
  });

  pi.on("session_shutdown", async ({ reason }) => {
    if (!session) return;
    const { path, claim, contest } = session;
    contest?.end();
    // Extensions after this one may still write, so whoever takes over gets the claim only as the process ends.
    if (isLeaving && reason === "quit") return;
    session = undefined;
    state.inUse = false;
    presence?.close();
    presence = undefined;
    if (reason !== "reload" || !claim) return claim?.release();
    const carried = { sessionPath: path, claim };
    state.carried = carried;
    setTimeout(() => {
      if (state.carried !== carried) return;
      state.carried = undefined;
      void claim.release();
    }, CARRY_LIMIT_MS).unref();
  });

  pi.on("input", async (event, ctx) => {
    if (!session?.contest) return { action: "continue" };
    await session.contest.hold(event, ctx);
    return { action: "handled" };
  });

  // Each of these would append below an entry that the holder has since moved on from.
  function isContested(): boolean {
    session?.contest?.ask();
    return session?.contest !== undefined;
  }
  pi.on("session_before_compact", () => (isContested() ? { cancel: true } : undefined));
  pi.on("session_before_tree", () => (isContested() ? { cancel: true } : undefined));
  pi.on("cache_warming_decision", () => (session?.contest ? { action: "stop" } : undefined));
  pi.on("user_bash", (_event, ctx) => {
    if (isContested()) throw new Error("Another process holds this session, so the command was not run.");
    startedShellCommands = finishedShellCommands(ctx) + 1;
  });
}
