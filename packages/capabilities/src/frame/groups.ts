import { join } from "node:path";
import { SKILLS_FOLDER } from "../skills.ts";
import { GROUPS, type Group, type GroupState, isGroup } from "../types/groups.ts";
import { groupsAskedFor } from "../types/intent.ts";
import type { Action } from "./action.ts";
import type { Core } from "./core.ts";
import type { Frame } from "./frame.ts";
import type { Tool } from "./tool.ts";

function withSkill(tool: Tool, group: Group): Tool {
  const guideline = `Before you first use the ${group} tools, read ${join(SKILLS_FOLDER, `workbench-${group}`, "SKILL.md")}`;
  return { ...tool, promptGuidelines: [...(tool.promptGuidelines ?? []), guideline] };
}

/** Which groups of tools the model has. A group that has loaded stays, so that the prompt cache holds. */
export class Groups {
  readonly #core: Core;
  readonly #frame: Frame;
  readonly #loading = new Map<Group, Promise<void>>();
  /** Switched on by the user. They load with the next prompt, so until then they can be switched off. */
  readonly #chosen = new Set<Group>();

  constructor(core: Core, frame: Frame) {
    this.#core = core;
    this.#frame = frame;
    core.pi.on("input", async ({ text, source }) => {
      const asked = source === "extension" ? [] : groupsAskedFor(text);
      for (const group of [...this.#chosen, ...asked]) await this.load(group).catch(core.report);
      if (core.settings.discovery === "adaptive") core.tools.offer([(await import("./gateway.ts")).gateway(this)]);
    });
  }

  readonly actions: Record<string, Action> = {
    choose: (input) => {
      const { group, on } = Object(input);
      if (!isGroup(group)) throw new Error(`There is no group "${group}". The groups are: ${GROUPS.join(", ")}.`);
      if (this.#loading.has(group)) return;
      this.#chosen[on ? "add" : "delete"](group);
      this.#frame.publish(group, on ? ("chosen" satisfies GroupState) : null);
    },
  };

  async resume(): Promise<void> {
    const groups = new Set(this.#recorded());
    for (const group of groups) await this.load(group).catch(this.#core.report);
  }

  load(group: Group): Promise<void> {
    const loading = this.#loading.get(group) ?? this.#load(group);
    this.#loading.set(group, loading);
    this.#chosen.delete(group);
    return loading;
  }

  #recorded(): Group[] {
    return this.#frame
      .recorded()
      .map((data) => Object(data).group)
      .filter(isGroup);
  }

  async #load(group: Group): Promise<void> {
    const members = this.#core.capabilities.filter((capability) => capability.group === group);
    const running = await Promise.all(members.map((capability) => this.#core.use(capability)));
    this.#core.tools.offer(running.flatMap(({ tools = [] }) => tools).map((tool) => withSkill(tool, group)));
    if (!this.#recorded().includes(group)) this.#frame.record({ group });
    this.#frame.publish(group, "loaded" satisfies GroupState);
  }
}
