import type { Capability } from "../frame/capability.ts";
import type { Children } from "./children.ts";

/** The one way to start a child session. Subagents and workflows both use it. */
export const children: Capability<Children> = {
  id: "children",
  start: async (frame) => new (await import("./children.ts")).Children(frame),
};
