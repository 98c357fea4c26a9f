import { existsSync } from "node:fs";
import { hostname } from "node:os";
import { sessionOfDeadPane } from "../panes/names.ts";
import { type Pane, PaneFinder, paneOf } from "../panes/panes.ts";
import { canonical, samePath } from "../paths.ts";
import { lineage, type ProcessProbe, type ProcessTable } from "../processes/probe.ts";
import { leaseStands, readLease } from "../records/lease.ts";
import { isAlive, type RuntimeRecord, readRecords, sessionStands, sweep } from "../records/record.ts";
import { holdsSession, isBusy, type LiveSession, type Source } from "../types/index.ts";
import { FileFactsCache } from "./file-facts.ts";
import { guessSessions } from "./guess.ts";
import { SessionFolders } from "./session-folders.ts";

export interface ScanSetup {
  agentDir: string;
  folderFor?: (cwd: string) => string;
  env: NodeJS.ProcessEnv;
  probe: ProcessProbe;
}

/** The slow half of a scan, which a change in one record does not outdate. */
interface Surroundings {
  table: ProcessTable;
  panes: Pane[];
  leased: string[];
  pis: ReturnType<ProcessTable["pis"]>;
  /** The registered processes that it covers. */
  pids: Set<number>;
}

const paneKey = ({ ref, pid }: Pane): string => `${ref.socket} ${ref.id} ${pid}`;

/** Joins records, leases, processes and panes into one list. */
export class Scanner {
  readonly #setup: ScanSetup;
  readonly #paneFinder: PaneFinder;
  readonly #folders: SessionFolders;
  readonly #facts = new FileFactsCache();
  /** What each pane last ran, to name it by if it dies. */
  #ranIn = new Map<string, string>();
  /** Writes to a session up to this time are accounted for, and no ground for a guess. */
  readonly #explained = new Map<string, number>();
  #known: LiveSession[] = [];
  #around: Surroundings | undefined;

  constructor(setup: ScanSetup) {
    this.#setup = setup;
    this.#paneFinder = new PaneFinder(setup.env);
    this.#folders = new SessionFolders(setup.agentDir, setup.folderFor);
  }

  get panes(): Pane[] {
    return this.#around?.panes ?? [];
  }

  lookIn(folder: string): void {
    this.#folders.others.add(folder);
  }

  ruleOutGuess(path: string): void {
    this.#explained.set(canonical(path), Date.now() + 1);
  }

  /** A `quick` scan reads the records again, and the rest only if a process has come or gone. */
  async scan(quick: boolean): Promise<LiveSession[]> {
    const { agentDir } = this.#setup;
    const records = readRecords(agentDir);
    const last = this.#around;
    const isCurrent = quick && last?.pids.size === records.length && records.every(({ pid }) => last.pids.has(pid));
    const around = isCurrent ? last : await this.#look(records);
    this.#around = around;
    const { table, panes } = around;

    const alive = new Map<number, RuntimeRecord>();
    for (const record of records) {
      if (isAlive(record, table)) alive.set(record.pid, record);
      else {
        const pane = panes.find(({ dead, pid }) => dead && (pid === record.pid || pid === record.panePid));
        if (pane) this.#ranIn.set(paneKey(pane), record.sessionPath);
        sweep(agentDir, record);
        around.pids.delete(record.pid);
      }
    }
    const live = [...alive.values()]
      .filter((record) => sessionStands(record, table))
      .map((record) => this.#fromRecord(record, alive, around));
    live.push(...this.#fromLeases(live, around));
    // Those of the last scan too, since a process can write between that scan and its end.
    const now = Date.now() + 1;
    const known = [...live];
    for (const { sessionPath } of [...this.#known, ...known]) this.#explained.set(sessionPath, now);
    this.#known = known;
    live.push(...this.#fromGuesses(live, alive, around));
    live.push(...this.#fromDeadPanes(live, panes));
    this.#facts.endScan();
    return live.sort((a, b) => a.pid - b.pid);
  }

  async #look(records: RuntimeRecord[]): Promise<Surroundings> {
    const sockets = new Set(records.flatMap(({ tmuxSocket }) => tmuxSocket ?? []));
    const [table, panes] = await Promise.all([this.#setup.probe(), this.#paneFinder.list([...sockets])]);
    const pids = new Set(records.map(({ pid }) => pid));
    return { table, panes, pids, leased: this.#folders.all("leased"), pis: table.pis() };
  }

  #place(pid: number, { table, panes }: Surroundings): Pick<LiveSession, "location" | "pane" | "tty"> {
    const pane = paneOf(pid, panes, table);
    const tty = table.get(pid)?.tty?.replace("/dev/", "");
    if (!pane) return { location: "terminal", tty };
    return { location: pane.attached ? "pane-attached" : "pane-detached", pane: pane.ref, tty };
  }

  #fromFile(pid: number, sessionPath: string, source: Source, since = 0): LiveSession {
    const { id: sessionId, cwd, at, parentId, ...facts } = this.#facts.of(sessionPath);
    const activity = at < since ? "idle" : facts.activity;
    const saved = existsSync(sessionPath);
    return {
      pid,
      sessionPath,
      sessionId,
      cwd,
      location: "terminal",
      machine: hostname(),
      activity,
      source,
      saved,
      ...(parentId && { parentId }),
    };
  }

  #fromRecord(record: RuntimeRecord, alive: Map<number, RuntimeRecord>, around: Surroundings): LiveSession {
    const { pid, sessionPath, sessionId, cwd, activity, writer, waitingFor } = record;
    const { table } = around;
    const base: Omit<LiveSession, "location"> =
      writer && activity && sessionId
        ? {
            pid,
            sessionPath,
            sessionId,
            cwd,
            machine: hostname(),
            activity,
            source: writer,
            saved: existsSync(sessionPath),
          }
        : this.#fromFile(pid, sessionPath, "record", table.get(pid)?.startedAt);
    const live: LiveSession = {
      ...base,
      cwd: cwd || base.cwd,
      location: "app",
      machine: record.hostname ?? base.machine,
    };
    if (writer !== "engine") Object.assign(live, this.#place(pid, around));
    const parent = alive.get(lineage(table, pid).find((other) => other !== pid && alive.has(other)) ?? 0);
    const parentId =
      record.parentId ?? base.parentId ?? (parent && (parent.sessionId ?? this.#facts.of(parent.sessionPath).id));
    if (parentId && writer !== "engine") live.parentId = parentId;
    // It runs where its parent does, but the pane is not its own to attach to or close.
    if (parent) delete live.pane;
    if (parent?.writer === "engine") live.location = "app";
    if (table.get(pid)?.suspended) live.activity = "sleeping";
    if (live.activity === "waiting" && waitingFor) live.waitingFor = waitingFor;
    if (record.blocked) live.blocked = true;
    return live;
  }

  #fromLeases(live: LiveSession[], around: Surroundings): LiveSession[] {
    return around.leased.flatMap((path) => {
      const lease = readLease(path);
      if (!lease || !leaseStands(lease, around.table)) return [];
      const { pid, machine } = lease;
      const isHere = machine === hostname();
      if (isHere && live.some((other) => other.pid === pid && samePath(other.sessionPath, path))) return [];
      return { ...this.#fromFile(pid, path, "lease"), ...(isHere && this.#place(pid, around)), machine };
    });
  }

  #fromGuesses(live: LiveSession[], alive: Map<number, unknown>, around: Surroundings): LiveSession[] {
    const unknown = around.pis.filter(({ pid }) => !alive.has(pid) && !live.some((other) => other.pid === pid));
    return [...Map.groupBy(unknown, ({ pid }) => around.table.cwdOf(pid))].flatMap(([cwd, pis]) => {
      if (cwd === undefined) return [];
      const isOpen = (path: string, modified: number): boolean =>
        modified > Math.max(this.#explained.get(path) ?? 0, this.#explained.get(canonical(path)) ?? 0) &&
        !live.some(({ sessionPath }) => samePath(sessionPath, path)) &&
        samePath(this.#facts.of(path).cwd, cwd);
      return [...guessSessions(pis, this.#folders.sessionsFor(cwd), isOpen)].map(([{ pid, startedAt }, path]) => ({
        ...this.#fromFile(pid, path, "guess", startedAt),
        ...this.#place(pid, around),
      }));
    });
  }

  /** One for each session that no process holds: the one that died last. */
  #fromDeadPanes(live: LiveSession[], panes: Pane[]): LiveSession[] {
    const ranIn = new Map<string, string>();
    const dead = new Map<string, LiveSession>();
    for (const pane of panes.toSorted((a, b) => (a.diedAt ?? 0) - (b.diedAt ?? 0))) {
      const running = live.find(
        ({ pane: ref, source }) => source !== "guess" && ref?.id === pane.ref.id && ref.socket === pane.ref.socket,
      );
      // A shell that outlives its pi is no longer that session's pane.
      const earlier = pane.dead || !running ? this.#ranIn.get(paneKey(pane)) : undefined;
      const path =
        running?.sessionPath ?? earlier ?? (pane.dead && sessionOfDeadPane(pane, () => this.#folders.all("sessions")));
      if (!path) continue;
      if (running || pane.dead || this.#around?.table.get(pane.pid) == null) ranIn.set(paneKey(pane), path);
      if (!pane.dead || !existsSync(path)) continue;
      if (live.some((other) => holdsSession(other) && samePath(other.sessionPath, path))) continue;
      const found = this.#fromFile(pane.pid, path, "pane");
      const activity = isBusy(found.activity) ? "interrupted" : found.activity;
      dead.set(path, { ...found, location: "pane-dead", pane: pane.ref, activity });
    }
    this.#ranIn = ranIn;
    return [...dead.values()];
  }
}
