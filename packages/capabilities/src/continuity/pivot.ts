import type { Running } from "../frame/capability.ts";
import { textOf } from "../frame/compact.ts";
import { entryTypeOf, type Frame } from "../frame/frame.ts";

const SHORTEST_BRIEF = 80;

const requestFor = (phase: string): string => `Write a brief for the next phase: ${phase}
It will replace this whole conversation, so it must stand alone. Give the user's aims and constraints, what was decided \
and why, the files changed, what was checked and with what result, and what is still open, such as tasks and running \
processes. Reply with the brief alone, and call no tool.`;

/** The agent writes the brief as an ordinary reply, so that the prompt cache holds and no tool is added. */
export function start(frame: Frame): Running {
  const { pi } = frame;
  const customType = entryTypeOf("pivot");
  let nextPhase: string | undefined;
  const giveUp = (): undefined => {
    if (nextPhase !== undefined) frame.notify("No whole brief was written, so the context is as it was.", "warning");
    nextPhase = undefined;
  };

  pi.on("agent_settled", giveUp);
  pi.on("turn_end", ({ message, entries, toolResults, outcome }) => {
    if (nextPhase === undefined || toolResults.length > 0 || outcome !== "completed") return undefined;
    const summary = message.role === "assistant" && message.stopReason === "stop" ? textOf(message.content).trim() : "";
    if (summary.length < SHORTEST_BRIEF) return giveUp();
    const content = `Go on with the next phase: ${nextPhase}`;
    nextPhase = undefined;
    return {
      entries: [
        ...entries,
        { type: "compaction", summary, firstKeptEntryId: null },
        { type: "custom_message", customType, content, display: true },
      ],
      continue: true,
    };
  });

  return {
    commands: {
      "context-pivot"(phase, context) {
        if (!phase) throw new Error("Say what comes next: /context-pivot NEXT PHASE");
        if (!context.isIdle()) throw new Error("Wait until the run has ended, or stop it.");
        if (!context.sessionManager.getBranch().some(({ type }) => type === "message"))
          throw new Error("There is nothing to replace yet.");
        nextPhase = phase;
        frame.wake(requestFor(phase));
      },
    },
  };
}
