import type { ExtensionAPI, ExtensionContext } from "@earendil-works/pi-coding-agent";
import { findGate, type GateHandle } from "@pi-workbench/policy/bus";
import type { Group } from "../types/groups.ts";
import type { Settings } from "../types/settings.ts";
import type { Capability, Child, Running } from "./capability.ts";
import type { Core } from "./core.ts";
import { bounded, clean } from "./text.ts";
import type { Tool } from "./tool.ts";
import type { Message as News } from "./waker.ts";

export const entryTypeOf = (id: string): string => `workbench-${id}`;

/** One capability's view of its session. Once the session has ended, what it sends is dropped. */
export class Frame {
  readonly pi: ExtensionAPI;
  readonly agentDir: string;
  /** Whether a window shows the published state. False in a terminal. */
  readonly hosted: boolean;
  readonly #core: Core;
  readonly #id: string;

  constructor(core: Core, id: string) {
    this.pi = core.pi;
    this.agentDir = core.agentDir;
    this.hosted = core.hosted;
    this.#core = core;
    this.#id = id;
  }

  get context(): ExtensionContext {
    return this.#core.context;
  }

  /** As the file is now. */
  get settings(): Settings {
    return this.#core.settings;
  }

  /** Undefined in a terminal without one, where everything is allowed. */
  get gate(): GateHandle | undefined {
    return findGate(this.pi.events);
  }

  /** What each capability has running, by its id. */
  get working(): ReadonlyMap<string, number> {
    return this.#core.working;
  }

  /** Sets one key of this capability's state, or with null removes it. Keep values small: each is sent whole. */
  publish(key: string, value: unknown): void {
    this.#emit("workbench:publish", { key, value });
  }

  /** Adds to a published string, of which the last `keep` characters stay. */
  publishMore(key: string, append: string, keep: number): void {
    this.#emit("workbench:publish", { key, append: append.slice(-keep), keep });
  }

  /** Whether agents are at work whose results will wake this one. */
  get awaitsResults(): boolean {
    return this.#core.reporting.size > 0;
  }

  /** How many things it has running. While there are any, the engine does not retire. */
  setWorking(count: number, { willReport = false }: { willReport?: boolean } = {}): void {
    this.#core.reporting[willReport ? "add" : "delete"](this.#id);
    this.#core.working.set(this.#id, count);
    this.#emit("workbench:background", { active: count > 0, count });
  }

  /** Tells the agent something, once, when it is next idle. Returns a function that withdraws it until then. */
  wake(text: string, details?: unknown): () => void {
    if (this.#core.ended) return () => {};
    const content = bounded(clean(text));
    return this.#core.waker.wake({ customType: entryTypeOf(this.#id), content, details, display: true });
  }

  /** Takes all the news that waits for an idle agent, to be given to it some other way. */
  takeNews(): News[] {
    return this.#core.waker.take();
  }

  /** Tells the agent something that can wait until it next runs. */
  tell(text: string): void {
    const message = { customType: entryTypeOf(this.#id), content: bounded(clean(text)), display: true };
    if (!this.#core.ended) this.pi.sendMessage(message, { triggerTurn: false });
  }

  notify(message: string, level: "info" | "warning" | "error" = "info"): void {
    this.#core.notify(message, level);
  }

  /** Saves data in the session. The model does not see it. */
  record(data: unknown): void {
    if (!this.#core.ended) this.pi.appendEntry(entryTypeOf(this.#id), data);
  }

  /** What `record` saved on the active branch, oldest first. Anyone can write a file, so validate it. */
  recorded(): unknown[] {
    const type = entryTypeOf(this.#id);
    const branch = this.context.sessionManager.getBranch();
    return branch.flatMap((entry) => (entry.type === "custom" && entry.customType === type ? [entry.data] : []));
  }

  /** Starts a capability if need be. Its tools stay hidden until its group loads. */
  use<Started extends Running>(capability: Capability<Started>): Promise<Started> {
    return this.#core.use(capability);
  }

  /** Offers a group's tools for the rest of the session. Never await it in the `start` of one of that group. */
  loadGroup(group: Group): Promise<void> {
    return this.#core.groups.load(group);
  }

  /** Offers tools outside any group. A name that another extension has is skipped, with a notice. */
  offer(tools: Tool[]): void {
    this.#core.tools.offer(tools);
  }

  /** Our tools that a subagent may have. */
  toolsForChildren(): Tool[] {
    return this.#core.tools.forChildren();
  }

  /** Lets every capability follow into a subagent's session. */
  setUpChild(pi: ExtensionAPI, child: Child): Promise<void> {
    return this.#core.setUpChild(pi, child);
  }

  #emit(event: string, data: object): void {
    if (!this.#core.ended) this.pi.events.emit(event, { channel: this.#id, ...data });
  }
}
