import type { Capability } from "../frame/capability.ts";

export const workflows: Capability = {
  id: "workflows",
  group: "workflows",
  commands: { workflows: "List workflow runs. Also: show ID, stop ID, resume ID, save ID NAME, run NAME [JSON]" },
  start: async (frame) => (await import("./start.ts")).start(frame),
};
