import type { Capability } from "../frame/capability.ts";

export const background: Capability = {
  id: "background",
  group: "background",
  commands: { ps: "Background processes: /ps, /ps ID for a log, /ps stop ID" },
  start: async (frame) => (await import("./start.ts")).start(frame),
};
