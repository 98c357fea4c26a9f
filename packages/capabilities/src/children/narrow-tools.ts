import type { ToolInfo } from "@earendil-works/pi-coding-agent";
import type { Frame } from "../frame/frame.ts";
import type { Resources } from "./resources.ts";

const READING = ["read", "grep", "find", "ls"];
const PI_TOOLS = [...READING, "bash", "edit", "write", "powershell"];
/** A role may name these although their group has not loaded. */
const GIT_TOOLS = ["git_log", "git_show", "git_diff"];
const STARTS_AGENTS = /^(subagent|workflow)/;

export interface ToolChoice {
  tools: string[];
  /** Whether nothing in `tools` can change anything, given that a read-only child's bash is held to reading. */
  provablyReadOnly: boolean;
}

/** The parent's active tools that a child can have, narrowed by each of `lists`. */
export function narrowTools(
  frame: Frame,
  { extensions }: Resources,
  lists: (string[] | undefined)[],
  readOnly: boolean,
): ToolChoice {
  const all = frame.pi.getAllTools();
  const active = new Set(frame.pi.getActiveTools());
  const ours = new Map(frame.toolsForChildren().map(({ name, forChildren }) => [name, forChildren]));
  const isExtensions = ({ sourceInfo }: ToolInfo): boolean => extensions.some(({ path }) => path === sourceInfo.path);
  const passable = all.filter(
    (tool) =>
      PI_TOOLS.includes(tool.name) || ours.has(tool.name) || (isExtensions(tool) && !STARTS_AGENTS.test(tool.name)),
  );

  for (const name of lists.flatMap((list) => list ?? []))
    if (!GIT_TOOLS.includes(name) && !passable.some((tool) => tool.name === name))
      throw new Error(
        `A child cannot have the tool "${name}". It can have: ${passable.map((tool) => tool.name).join(", ")}.`,
      );

  const reads = ({ name }: ToolInfo): boolean =>
    READING.includes(name) || ours.get(name) === "read-only" || (readOnly && name === "bash");
  const chosen = passable.filter(
    (tool) =>
      active.has(tool.name) && lists.every((list) => list?.includes(tool.name) ?? true) && (!readOnly || reads(tool)),
  );
  return {
    tools: chosen.map(({ name }) => name),
    provablyReadOnly: chosen.every((tool) => reads(tool) && !isExtensions(tool)),
  };
}
