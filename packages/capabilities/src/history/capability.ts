import type { Capability } from "../frame/capability.ts";

export const history: Capability = {
  id: "git",
  group: "git",
  setUp(frame) {
    frame.pi.on("input", async () => {
      if (frame.gate?.mode() === "plan") await frame.loadGroup("git");
    });
  },
  start: async () => ({ tools: (await import("./tools.ts")).gitTools }),
};
