import type { Capability } from "../frame/capability.ts";
import type { Frame } from "../frame/frame.ts";
import type { RunningPlan } from "./plan.ts";

/** A window has modes of its own. */
export const plan: Capability<RunningPlan> = {
  id: "plan",
  setUp(frame) {
    if (frame.hosted) return;
    frame.pi.registerCommand("plan", {
      description: "Investigate without changing anything: /plan [OBJECTIVE], or /plan off",
      handler: async (argument) => (await frame.use(plan)).command(argument.trim()),
    });
    const follow = async (): Promise<void> => {
      const entries = frame.context.sessionManager.getEntries();
      if (entries.some((entry) => entry.type === "custom" && Object(entry.data).mode === "plan"))
        (await frame.use(plan)).follow();
    };
    frame.pi.on("session_start", follow);
    frame.pi.on("session_tree", follow);
  },
  // A child keeps the gate that it starts with, and `/plan` may come while it works.
  setUpChild: async (_pi, frame) => void (frame.hosted || frame.gate || (await frame.use(plan))),
  start: async (frame) => (await import("./plan.ts")).start(frame),
};

export const footer: Capability<ReturnType<typeof import("./footer.ts").start>> = {
  id: "footer",
  setUp: (frame) => void frame.pi.on("session_start", () => (frame.settings.footer ? syncFooter(frame) : undefined)),
  start: async (frame) => (await import("./footer.ts")).start(frame),
};

async function syncFooter(frame: Frame): Promise<void> {
  if (!frame.hosted && frame.context.mode === "tui") (await frame.use(footer)).sync();
}

export const setup: Capability = {
  id: "setup",
  commands: { "workbench-setup": "Change Workbench's settings: /workbench-setup [NAME VALUE]" },
  start: async (frame) => (await import("./setup.ts")).start(frame, () => syncFooter(frame)),
};
