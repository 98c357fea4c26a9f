import { randomInt } from "node:crypto";
import { setMaxListeners } from "node:events";
import type { Children } from "../children/children.ts";
import { STOPPED_BY_USER } from "../children/report.ts";
import type { Frame } from "../frame/frame.ts";
import { bounded, clean, messageOf, oneLine } from "../frame/text.ts";
import { type CallInfo, hasResult, type RunInfo } from "../types/agents.ts";
import { Calls, type Limits } from "./calls.ts";
import { report } from "./describe.ts";
import type { Ledger } from "./ledger.ts";
import { Replay } from "./replay.ts";
import { RunStore, type StoredRun, totalsOf } from "./run-store.ts";
import { RunView } from "./run-view.ts";
import { runScript } from "./script.ts";

export interface Launch {
  script: string;
  title?: string;
  args?: unknown;
  resume?: string;
  maxCost?: number;
  /** The agent is woken with the report, instead of waiting for it. */
  background: boolean;
}

type Ending = Pick<RunInfo, "status" | "reason">;

export interface LiveRun {
  view: RunView;
  end: AbortController;
  /** Resolves to the report. */
  ended: Promise<string>;
}

const MAX_LIVE = 4;
const INTERRUPTED: Ending = { status: "interrupted", reason: "The session ended while it was running." };

/** The workflow runs of one session. */
export class Workflows {
  readonly store: RunStore;
  readonly #frame: Frame;
  readonly #children: Children;
  readonly #infos = new Map<string, RunInfo>();
  readonly #live = new Map<string, LiveRun>();
  readonly #withdrawals = new Map<string, () => void>();
  #shown: RunView | undefined;

  constructor(frame: Frame, children: Children) {
    this.store = new RunStore(frame.agentDir);
    this.#frame = frame;
    this.#children = children;
  }

  get infos(): RunInfo[] {
    return [...this.#infos].map(([id, info]) => this.#live.get(id)?.view.info ?? info);
  }

  /** Adds the runs of the active branch that are not known yet. */
  async restore(): Promise<void> {
    const ids = this.#frame
      .recorded()
      .map((data) => String(Object(data).run))
      .filter((id) => !this.#infos.has(id));
    for (const id of ids) {
      // A session from another machine names runs that are not here.
      const info = await this.#storedInfo(id).catch(() => undefined);
      if (info) this.#frame.publish(`run:${id}`, this.#infos.set(id, info).get(id));
    }
    const last = ids.findLast((id) => this.#infos.has(id));
    if (last) await this.show(last);
    this.publishSaved();
  }

  publishSaved(): void {
    this.#frame.publish("saved", this.store.savedNames());
  }

  /** Publishes a past run's calls, in place of those of the one shown before. */
  async show(id: string): Promise<void> {
    if (this.#live.has(id) || this.#shown?.info.id === id) return;
    const [info, calls] = [await this.#storedInfo(id), await this.store.calls(id)];
    const view = new RunView(this.#frame, info);
    for (const { proof: _proof, ...call } of calls) view.setCall(call);
    view.addLog(this.store.read(id).log);
    this.#keepShown(view);
  }

  async report(id: string): Promise<string> {
    const view = this.#live.get(id)?.view;
    if (view) return report(view.info, view.calls, view.log, undefined);
    const { log, result } = this.store.read(id);
    return report(await this.#storedInfo(id), await this.store.calls(id), log, result);
  }

  async call(id: string, index: number): Promise<CallInfo & { result?: string }> {
    const calls = this.#live.get(id)?.view.calls ?? (await this.store.calls(this.store.read(id).info.id));
    const call = calls.find((call) => call.index === index);
    if (!call) throw new Error(`${id} has no call #${index}. It made ${calls.length}, numbered from 0.`);
    return hasResult(call.status) ? { ...call, result: (await this.store.readResult(id, index)).text } : call;
  }

  /** The report, for an agent that then need not be woken with it. */
  collect(id: string): Promise<string> {
    this.#withdrawals.get(id)?.();
    return this.report(id);
  }

  async start(launch: Launch): Promise<LiveRun> {
    const { script, resume, background } = launch;
    const source = resume === undefined ? undefined : this.store.read(resume);
    const { workflows: settings } = this.#frame.settings;
    // A script's own budget can only lower the user's.
    const ownBudget = launch.maxCost ?? source?.maxCost ?? null;
    const budgets = [settings.maxCost, ownBudget].filter((budget) => budget !== null);
    const limits = { ...settings, maxCost: budgets.length > 0 ? Math.min(...budgets) : null };
    const id = `wf-${crypto.randomUUID().slice(0, 13).replace("-", "")}`;
    const title = oneLine(launch.title ?? source?.info.title ?? "Workflow", 80);
    const info: RunInfo = { id, title, status: "running", startedAt: Date.now(), resumedFrom: resume, ...totalsOf([]) };
    const stored: StoredRun = {
      info,
      session: this.#frame.context.sessionManager.getSessionId(),
      script,
      args: launch.args ?? source?.args,
      seed: source?.seed ?? randomInt(2 ** 32),
      maxCost: ownBudget,
      log: "",
    };
    const busy = [...this.#live.values()].find(
      ({ view: { info } }) => resume && (info.id === resume || info.resumedFrom === resume),
    );
    if (busy) throw new Error(`${busy.view.info.id} is still running.`);
    if (this.#live.size >= MAX_LIVE)
      throw new Error(`${MAX_LIVE} workflows are already running. Wait for one, or stop it.`);

    const view = new RunView(this.#frame, { ...info });
    const end = new AbortController();
    setMaxListeners(0, end.signal);
    const created = this.store.create(stored);
    const run = {
      view,
      end,
      ended: this.#run(stored, created, limits, view, end).then((text) => this.#announce(view, text, background)),
    };
    this.#live.set(id, run);
    this.#infos.set(id, info);
    this.#showWorking();
    this.#frame.record({ run: id });
    view.publish();
    await created.catch(() => {});
    return run;
  }

  async stop(id: string, ending: Ending = { status: "stopped", reason: STOPPED_BY_USER }): Promise<void> {
    const run = this.#live.get(id);
    run?.end.abort(ending);
    await run?.ended;
  }

  async stopAll(): Promise<void> {
    await Promise.all([...this.#live.keys()].map((id) => this.stop(id, INTERRUPTED)));
  }

  async #run(
    stored: StoredRun,
    created: Promise<Ledger>,
    limits: Limits,
    view: RunView,
    end: AbortController,
  ): Promise<string> {
    const { store } = this;
    const { script, args, seed, info } = stored;
    const { signal } = end;
    const fail = (reason: string): void => end.abort({ status: "failed", reason: bounded(clean(reason), 2000) });
    let result: string | undefined;
    try {
      const ledger = await created;
      const replay = new Replay(store, this.#frame.agentDir);
      const calls = new Calls({
        id: info.id,
        children: this.#children,
        store,
        ledger,
        replay,
        view,
        limits,
        signal,
        fail,
      });
      try {
        await replay.load(info.resumedFrom);
        const log = (line: string): void => view.addLog(`${oneLine(line, 500)}\n`);
        const outcome = await runScript(script, {
          args,
          seed,
          signal,
          log,
          usage: () => calls.usage(),
          agent: (call) => calls.agent(call),
        });
        if (outcome.ok) result = resultText(outcome.value);
        else fail(outcome.reason);
        // Calls that the script did not wait for end with it.
        end.abort({ status: "done" });
        await calls.ended();
      } finally {
        await ledger.close();
      }
    } catch (error) {
      fail(messageOf(error));
    }
    const ending: Ending = signal.reason;
    const ended = { ...view.info, ...ending };
    await store
      .write({ ...stored, info: ended, log: view.log, result })
      .catch((error: unknown) => this.#frame.notify(messageOf(error), "error"));
    this.#infos.set(info.id, ended);
    return report(ended, view.calls, view.log, result);
  }

  #announce(view: RunView, text: string, background: boolean): string {
    const { id } = view.info;
    this.#live.delete(id);
    this.#children.spending.record();
    view.onPublish = undefined;
    this.#keepShown(view, this.#infos.get(id));
    if (background) this.#withdrawals.set(id, this.#frame.wake(text, { run: id }));
    this.#showWorking();
    return text;
  }

  #showWorking(): void {
    this.#frame.setWorking(this.#live.size, { willReport: this.#live.size > 0 });
  }

  #keepShown(view: RunView, info?: RunInfo): void {
    this.#shown?.hide();
    this.#shown = view;
    view.publish(info);
  }

  /** One writer has a session, so a run that is stored as running and is not ours has died. */
  async #storedInfo(id: string): Promise<RunInfo> {
    const { info } = this.store.read(id);
    return info.status === "running" ? { ...info, ...totalsOf(await this.store.calls(id)), ...INTERRUPTED } : info;
  }
}

/** A script often ends by returning a call's whole answer, of which only the output is of interest. */
function resultText(value: unknown): string | undefined {
  const { ok, ref, output } = Object(value);
  const shown = ok === true && typeof ref === "string" && typeof output === "string" ? output : value;
  return shown === undefined
    ? undefined
    : bounded(clean(typeof shown === "string" ? shown : JSON.stringify(shown, null, 1)), 2 ** 20);
}
