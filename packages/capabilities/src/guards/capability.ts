import type { ExtensionAPI, ExtensionContext } from "@earendil-works/pi-coding-agent";
import type { Capability } from "../frame/capability.ts";
import type { Frame } from "../frame/frame.ts";
import { recordedSandbox } from "./recorded.ts";
import type { Agent, RunningGuards } from "./start.ts";

function watch(pi: ExtensionAPI, frame: Frame, agent: Agent): void {
  pi.on("tool_call", async (event, context) => (await frame.use(guards)).check(agent, event, context));
  pi.on("tool_result", async ({ toolCallId }) => agent.afterCall.get(toolCallId)?.());
  pi.on("tool_execution_end", ({ toolCallId }) => void agent.afterCall.delete(toolCallId));
  const prepare = async (): Promise<void> => {
    if (!agent.confinedBash && recordedSandbox(frame)) (await frame.use(guards)).confine(agent);
  };
  pi.on("before_agent_start", prepare);
  pi.on("turn_end", prepare);
}

export const guards: Capability<RunningGuards> = {
  id: "guards",
  commands: { sandbox: "Confine this session's commands: /sandbox on or off" },
  setUp(frame) {
    watch(frame.pi, frame, { pi: frame.pi, afterCall: new Map() });
    frame.pi.on("session_start", async () => void (recordedSandbox(frame) && (await frame.use(guards))));
    frame.pi.events.on("workbench:may-run-mcp", (data) => {
      const question = data as { context: ExtensionContext; refuse(): void };
      if (recordedSandbox(question)) question.refuse();
    });
    frame.pi.on("user_bash", async () =>
      recordedSandbox(frame) ? { operations: (await frame.use(guards)).sandbox.operations() } : undefined,
    );
  },
  setUpChild: (pi, frame, child) => watch(pi, frame, { pi, child, afterCall: new Map() }),
  start: async (frame) => (await import("./start.ts")).start(frame),
};
