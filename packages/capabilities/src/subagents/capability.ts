import type { Capability } from "../frame/capability.ts";

export const subagents: Capability = {
  id: "subagents",
  group: "subagents",
  commands: {
    subagents: "List subagents. Also: show ID, send ID TEXT, cancel ID",
    btw: "Ask a side question that stays out of the conversation",
  },
  start: async (frame) => (await import("./start.ts")).start(frame),
};
