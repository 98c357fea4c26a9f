import { Type } from "typebox";
import { GROUP_PURPOSES, GROUPS, type Group } from "../types/groups.ts";
import { type Tool, tool } from "./tool.ts";

/** Adaptive mode's one standing tool. */
export function gateway(groups: { load(group: Group): Promise<void> }): Tool {
  const purposes = GROUPS.map((group) => `${group} (${GROUP_PURPOSES[group]})`).join(", ");
  return tool({
    name: "load_tools",
    label: "Load tools",
    description: `Load a group of tools, only if the task clearly gains from it: ${purposes}.`,
    parameters: Type.Object({ group: Type.Unsafe<Group>({ type: "string", enum: GROUPS }) }),
    effect: "none",
    async run({ group }) {
      await groups.load(group);
      return `The ${group} tools are available from now on.`;
    },
  });
}
