import { existsSync } from "node:fs";
import type { Capability } from "../frame/capability.ts";
import { memoryFolder } from "./folder.ts";
import type { RunningMemory } from "./start.ts";

export const memory: Capability<RunningMemory> = {
  id: "memory",
  group: "memory",
  commands: { memory: "This project's notes: /memory on, off, add TEXT, forget ID, or words to look for" },
  setUp(frame) {
    frame.pi.on("before_agent_start", async (event) => {
      if (event.messageType !== "user" || !existsSync(memoryFolder(frame.agentDir))) return undefined;
      return { message: await (await frame.use(memory)).recallFor(event.prompt) };
    });
  },
  start: async (frame) => (await import("./start.ts")).start(frame),
};
