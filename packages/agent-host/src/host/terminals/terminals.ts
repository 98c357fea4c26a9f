import { hostname } from "node:os";
import {
  type Command,
  extensionStatus,
  installExtension,
  type LiveSession,
  type Registry,
  removeExtension,
  type SessionToOpen,
} from "@pi-workbench/runtime-registry";
import which from "which";
import { piScript } from "../../processes/pi-files.ts";
import { ProtocolError } from "../../protocol/errors.ts";
import { Feed } from "../../protocol/feed.ts";
import type { Handlers } from "../../protocol/table.ts";
import { type TerminalsTable, terminalsFolding } from "../../protocol/terminals.ts";
import { existingFolder } from "../sessions/folders.ts";
import type { HostedSession } from "../sessions/hosted-session.ts";
import type { OpenSessions } from "../sessions/open-sessions.ts";
import { currentHolder } from "./holders.ts";

/** The user's own pi, or else the one that comes with the SDK. A tmux server has a PATH of its own. */
export function piCommand({ PATH = "" }: NodeJS.ProcessEnv): Command {
  const own = which.sync("pi", { path: PATH, nothrow: true });
  if (own) return { argv: [own], env: { PATH } };
  const onElectron = Boolean(process.versions.electron);
  return { argv: [process.execPath, piScript(onElectron)], env: onElectron ? { ELECTRON_RUN_AS_NODE: "1" } : {} };
}

async function release({ view, agent, composer, terminal, activity }: HostedSession): Promise<SessionToOpen> {
  const { id, cwd, path } = view.state;
  if (path === null) throw new ProtocolError("not_found", "This session has no entries yet.");
  if (activity && !terminal.holder)
    throw new ProtocolError(
      "session_busy",
      "The agent in this window is still working. Stop it first, or let it finish.",
    );
  if (!terminal.holder) composer.setPaused(true);
  await agent.retire();
  return { sessionPath: path, sessionId: id, cwd: await existingFolder(cwd) };
}

/** Serves the registry until `signal` aborts. */
export function serveTerminals(
  registry: Registry,
  sessions: OpenSessions,
  onChange: () => void,
  signal: AbortSignal,
): Handlers<TerminalsTable> {
  const { agentDir } = registry;
  const feed = new Feed(terminalsFolding, { live: [], extension: "missing", hasPanes: false, machine: hostname() });
  const showSetUp = (): void => feed.emit({ extension: extensionStatus(agentDir), hasPanes: registry.canOpenPanes });
  const stop = registry.watch((live) => {
    feed.emit({ live });
    for (const { terminal } of sessions.all) terminal.sync();
    onChange();
  });
  signal.addEventListener("abort", stop);

  async function find({ pid, sessionPath }: Pick<LiveSession, "pid" | "sessionPath">): Promise<LiveSession> {
    const live = (await registry.scan()).find((other) => other.pid === pid && other.sessionPath === sessionPath);
    if (!live) throw new ProtocolError("not_found", `Process ${pid} no longer has this session.`);
    return live;
  }

  async function continueHere(
    { view, composer, terminal }: HostedSession,
    stop: boolean,
    signal: AbortSignal,
  ): Promise<void> {
    const { path } = view.state;
    const holder = path === null ? terminal.holder : await currentHolder(registry, path);
    function onUnsent(unsent: string): void {
      const { text, attachments } = view.state.draft;
      composer.setDraft({ text: [text, unsent].filter(Boolean).join("\n\n"), attachments }, "");
    }
    if (holder?.source === "guess") registry.ruleOutGuess(holder.sessionPath);
    else if (holder) await (await registry.takeOver(holder, { stop, signal, onUnsent })).release();
    await registry.scan();
    await view.inOrder();
  }

  return {
    async terminals() {
      await registry.scan();
      showSetUp();
      return feed;
    },
    "terminals.list": () => registry.scan(),
    "terminals.installExtension": () => installExtension(agentDir).then(showSetUp),
    "terminals.removeExtension": () => removeExtension(agentDir).then(showSetUp),
    "terminals.attach": async (target) => registry.attach(await find(target), target),
    "terminals.detach": async (target) => registry.detach(await find(target)),
    "terminals.close": (target) => registry.close(target),
    "session.continueHere": ({ session, stop = false }, signal) =>
      sessions.use(session, (open) => continueHere(open, stop, signal)),
    "session.openInTerminal": ({ session, ...how }) =>
      sessions.use(session, async (open) => registry.openInTerminal(await release(open), how)),
    "session.openInPane": ({ session }) =>
      sessions.use(session, async (open) => registry.openInPane(await release(open))),
  };
}
