import { type ExtensionAPI, type ExtensionContext, getAgentDir } from "@earendil-works/pi-coding-agent";
import { readSettings } from "../store/settings-file.ts";
import type { Settings } from "../types/settings.ts";
import { findHost } from "./bus.ts";
import type { Capability, Child, Running } from "./capability.ts";
import { entryTypeOf, Frame } from "./frame.ts";
import { Groups } from "./groups.ts";
import { LateTools } from "./late-tools.ts";
import { clean, messageOf } from "./text.ts";
import { Waker } from "./waker.ts";

/** What the capabilities of one session share. */
export class Core {
  readonly pi: ExtensionAPI;
  readonly capabilities: Capability[];
  readonly agentDir: string;
  readonly hosted: boolean;
  readonly waker: Waker;
  readonly tools: LateTools;
  readonly groups: Groups;
  readonly working = new Map<string, number>();
  /** The capabilities with work that will end in news. */
  readonly reporting = new Set<string>();
  ended = false;
  readonly #started = new Map<Capability, Promise<Running>>();
  #context: ExtensionContext | undefined;
  #settingsProblem: string | undefined;

  constructor(pi: ExtensionAPI, capabilities: Capability[]) {
    const host = findHost(pi.events);
    this.pi = pi;
    this.capabilities = capabilities;
    this.agentDir = host?.agentDir ?? getAgentDir();
    this.hosted = host !== undefined;
    pi.on("session_start", (_event, context) => {
      this.#context = context;
      return this.#resume();
    });
    pi.on("session_tree", () => this.#resume().then(() => this.tools.reactivate()));
    pi.on("session_shutdown", () => this.#stop());
    this.waker = new Waker(pi, () => this.context.isIdle());
    this.tools = new LateTools(this);
    this.groups = new Groups(this, this.frameOf("groups"));
  }

  get context(): ExtensionContext {
    if (!this.#context) throw new Error("The session has not started.");
    return this.#context;
  }

  get settings(): Settings {
    const { settings, problem } = readSettings(this.agentDir);
    if (problem && problem !== this.#settingsProblem) this.notify(`${problem} The defaults apply.`, "warning");
    if (this.#context) this.#settingsProblem = problem;
    return settings;
  }

  frameOf(id: string): Frame {
    return new Frame(this, id);
  }

  notify(message: string, level: "info" | "warning" | "error"): void {
    if (!this.ended) this.#context?.ui.notify(clean(message), level);
  }

  readonly report = (error: unknown): void => this.notify(messageOf(error), "error");

  use<Started extends Running>(capability: Capability<Started>): Promise<Started> {
    const started = this.#started.get(capability) ?? capability.start(this.frameOf(capability.id));
    this.#started.set(capability, started);
    return started as Promise<Started>;
  }

  async setUpChild(pi: ExtensionAPI, child: Child): Promise<void> {
    for (const capability of this.capabilities) await capability.setUpChild?.(pi, this.frameOf(capability.id), child);
  }

  async #resume(): Promise<void> {
    const branch = this.context.sessionManager.getBranch();
    const types = new Set(branch.flatMap((entry) => (entry.type === "custom" ? [entry.customType] : [])));
    for (const capability of this.capabilities)
      if (types.has(entryTypeOf(capability.id))) await this.use(capability).catch(this.report);
    await this.groups.resume();
  }

  async #stop(): Promise<void> {
    this.waker.close();
    await Promise.allSettled([...this.#started.values()].map(async (started) => (await started).stop?.()));
    this.ended = true;
  }
}
