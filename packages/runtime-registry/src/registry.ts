import { hostname } from "node:os";
import { dirname } from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import { isDeepStrictEqual } from "node:util";
import { extensionPath, extensionStatus } from "./actions/install.ts";
import { openPane, type SessionToOpen, serverForNewPanes } from "./actions/open-pane.ts";
import { type Command, type Opened, type OpenOptions, openTerminalWindow } from "./actions/terminal-window.ts";
import type { Claim } from "./claim.ts";
import { type Connection, connectTo } from "./control/connection.ts";
import { type TakeOverOptions, takeOver } from "./control/take-over.ts";
import { heldBy, RegistryError } from "./errors.ts";
import { serverArgs, tell } from "./panes/panes.ts";
import { agentDirOf, samePath } from "./paths.ts";
import type { ProcessProbe } from "./processes/probe.ts";
import { systemProbe } from "./processes/system.ts";
import { Scanner } from "./scan/scanner.ts";
import { Watcher } from "./scan/watcher.ts";
import { holdsSession, type LiveSession, type PaneRef } from "./types/index.ts";

export interface RegistryOptions {
  agentDir?: string;
  /** Where a project's sessions go, if pi is set to keep them somewhere else. */
  folderFor?: (cwd: string) => string;
  env?: NodeJS.ProcessEnv;
  probe?: ProcessProbe;
  /** How to start pi. Default: `pi`, from the PATH. */
  pi?: () => Command;
  /** How long a watch keeps our own dead panes. Default: six hours. */
  keepDeadPanesMs?: number;
}

const START_LIMIT_MS = 30_000;
const CHECK_MS = 100;

/** Every process that has a pi session open under one agent folder. */
export class Registry {
  readonly agentDir: string;
  readonly #options: RegistryOptions;
  readonly #env: NodeJS.ProcessEnv;
  readonly #scanner: Scanner;
  readonly #listeners = new Set<(sessions: LiveSession[]) => void>();
  readonly #opening = new Map<string, Promise<LiveSession>>();
  #sessions: LiveSession[] = [];
  #deadSince = new Map<number, number>();
  #watcher: Watcher | undefined;
  #running: Promise<unknown> = Promise.resolve();
  #queued: { quick: boolean; result: Promise<LiveSession[]> } | undefined;

  constructor(options: RegistryOptions = {}) {
    const { env = process.env, probe = systemProbe, folderFor } = options;
    this.agentDir = options.agentDir ?? agentDirOf(env);
    this.#options = options;
    this.#env = env;
    this.#scanner = new Scanner({ agentDir: this.agentDir, folderFor, env, probe });
  }

  /** As of the last scan. */
  get sessions(): LiveSession[] {
    return this.#sessions;
  }

  get canOpenPanes(): boolean {
    return serverForNewPanes(this.#env) !== undefined;
  }

  scan(): Promise<LiveSession[]> {
    return this.#scan(false);
  }

  /** Calls back at each change, until the function that this returns is called. */
  watch(listener: (sessions: LiveSession[]) => void): () => void {
    const rescan = (quick: boolean): void => void (this.#watcher && this.#scan(quick).catch(() => {}));
    this.#listeners.add(listener);
    this.#watcher ??= new Watcher(this.agentDir, rescan);
    if (this.#sessions.length > 0) listener(this.#sessions);
    rescan(false);
    return () => {
      this.#listeners.delete(listener);
      if (this.#listeners.size > 0) return;
      this.#watcher?.close();
      this.#watcher = undefined;
    };
  }

  /** The process that writes to a session, by a new scan. */
  async holderOf(sessionPath: string): Promise<LiveSession | undefined> {
    this.#scanner.lookIn(dirname(sessionPath));
    const holders = (await this.scan()).filter((live) => holdsSession(live) && samePath(live.sessionPath, sessionPath));
    // Beside an engine there can be a client that takes no claim, and that is the one to know of.
    return holders.find(({ source }) => source !== "engine") ?? holders[0];
  }

  /** Says that a session's writes so far were not those of an unregistered pi. */
  ruleOutGuess(sessionPath: string): void {
    this.#scanner.ruleOutGuess(sessionPath);
  }

  connect(live: LiveSession): Connection {
    return connectTo(this.agentDir, live);
  }

  takeOver(holder: LiveSession, options?: TakeOverOptions): Promise<Claim> {
    return takeOver(this.agentDir, holder, options);
  }

  /** Resumes a session in a tmux session of its own, and resolves once pi has it. Reuses a live pane, replaces a dead one. */
  openInPane(session: SessionToOpen): Promise<LiveSession> {
    const { sessionPath } = session;
    const opening =
      this.#opening.get(sessionPath) ?? this.#openInPane(session).finally(() => this.#opening.delete(sessionPath));
    this.#opening.set(sessionPath, opening);
    return opening;
  }

  /** Resumes a session in a new window of the user's terminal, or attaches one to the pane that has it. */
  async openInTerminal(session: SessionToOpen, how?: OpenOptions): Promise<Opened> {
    const holder = await this.holderOf(session.sessionPath);
    if (holder?.pane) return this.attach(holder, how);
    if (holder) throw heldBy(holder, "Continue there.");
    return openTerminalWindow(this.#resume(session), this.#env, how);
  }

  async attach(live: LiveSession, how?: OpenOptions): Promise<Opened> {
    const pane = paneFor(live);
    return openTerminalWindow(
      { argv: [pane.program, ...serverArgs(pane), "attach-session", "-t", pane.id] },
      this.#env,
      how,
    );
  }

  /** Disconnects the terminals that show a pane. pi runs on. */
  async detach(live: LiveSession): Promise<void> {
    const pane = paneFor(live);
    await tell(pane, this.#env, ["detach-client", "-s", pane.id]);
    await this.scan();
  }

  /** Ends a terminal's pi, or removes a dead pane. The shell that started pi is left alone. */
  async close({ pid, sessionPath }: Pick<LiveSession, "pid" | "sessionPath">): Promise<void> {
    const isIt = (live: LiveSession): boolean => live.pid === pid && live.sessionPath === sessionPath;
    const live = (await this.scan()).find(isIt);
    if (!live) return;
    if (live.location === "pane-dead") await this.#removePane(paneFor(live));
    else if (live.machine === hostname() && (live.source === "extension" || live.source === "record"))
      process.kill(pid, "SIGTERM");
    else throw heldBy(live, "Close it there.");
    await this.#until(`Process ${pid} was told to end, and has not.`, (all) =>
      all.every((other) => !isIt(other) || other.location !== live.location),
    );
  }

  async #openInPane(session: SessionToOpen): Promise<LiveSession> {
    const here = (await this.scan()).filter(({ sessionPath }) => samePath(sessionPath, session.sessionPath));
    const holder = here.find(holdsSession);
    if (holder?.pane && holder.source !== "guess") return holder;
    if (holder) throw heldBy(holder, "Continue there.");
    for (const { pane, location } of here) if (pane?.ours && location === "pane-dead") await this.#removePane(pane);
    const pane = await openPane(session, this.#resume(session), this.#env);
    const started = await this.#until(
      `pi has not opened the session yet. See whether it asks something in ${pane.program} session "${pane.session}".`,
      (all) =>
        all.find((live) => live.pane?.id === pane.id && live.pane.socket === pane.socket && live.source !== "guess"),
    );
    if (started.location !== "pane-dead") return started;
    const screen = await tell(pane, this.#env, ["capture-pane", "-p", "-S", "-20", "-t", pane.id]);
    throw new RegistryError("failed", `pi ended as it started:\n${screen.replace(/\n{2,}/g, "\n").trim()}`);
  }

  #resume({ sessionPath, cwd }: SessionToOpen): Command {
    const { argv, env } = this.#options.pi?.() ?? { argv: ["pi"] };
    const extension = extensionStatus(this.agentDir) === "missing" ? ["-e", extensionPath()] : [];
    const offline = this.#env.PI_OFFLINE ? { PI_OFFLINE: this.#env.PI_OFFLINE } : undefined;
    return {
      argv: [...argv, ...extension, "--session", sessionPath],
      cwd,
      env: { ...env, ...offline, PI_CODING_AGENT_DIR: this.agentDir },
    };
  }

  async #removePane(pane: PaneRef): Promise<void> {
    await tell(pane, this.#env, ["if-shell", "-F", "-t", pane.id, "#{pane_dead}", `kill-pane -t ${pane.id}`]);
  }

  async #until<T>(problem: string, test: (sessions: LiveSession[]) => T): Promise<NonNullable<T>> {
    for (const deadline = Date.now() + START_LIMIT_MS; Date.now() < deadline; await pause(CHECK_MS)) {
      const result = test(await this.scan());
      if (result) return result;
    }
    throw new RegistryError("failed", problem);
  }

  /** Scans run one at a time, and those asked for meanwhile share the next. */
  #scan(quick: boolean): Promise<LiveSession[]> {
    if (this.#queued) {
      this.#queued.quick &&= quick;
      return this.#queued.result;
    }
    const result = this.#running.then(async () => {
      const isQuick = this.#queued?.quick ?? false;
      this.#queued = undefined;
      this.#show(await this.#scanner.scan(isQuick));
      return this.#sessions;
    });
    this.#queued = { quick, result };
    this.#running = result.catch(() => {});
    return result;
  }

  #show(sessions: LiveSession[]): void {
    this.#watcher?.follow(sessions);
    const oldest = Date.now() - (this.#options.keepDeadPanesMs ?? 6 * 3600_000);
    const lastSeenDead = this.#deadSince;
    this.#deadSince = new Map();
    for (const { ref, pid, dead, diedAt } of this.#watcher ? this.#scanner.panes : []) {
      if (!dead || !ref.ours) continue;
      // tmux sometimes misses a process's exit, and then gives its dead pane no time.
      const since = diedAt ?? lastSeenDead.get(pid) ?? Date.now();
      this.#deadSince.set(pid, since);
      if (since < oldest) this.#removePane(ref).catch(() => {});
    }
    if (isDeepStrictEqual(sessions, this.#sessions)) return;
    this.#sessions = sessions;
    for (const listener of this.#listeners) listener(sessions);
  }
}

function paneFor({ pane, pid }: LiveSession): PaneRef {
  if (!pane) throw new RegistryError("not_found", `Process ${pid} is not in a tmux pane of its own.`);
  return pane;
}

export const openRegistry = (options?: RegistryOptions): Registry => new Registry(options);
