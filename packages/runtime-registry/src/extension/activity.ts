import type { ExtensionAPI } from "@earendil-works/pi-coding-agent";
import { isSleep } from "../scan/file-facts.ts";
import type { Activity } from "../types/index.ts";

export interface Doing {
  activity: Activity;
  waitingFor: string | undefined;
}

const TITLE_LENGTH = 200;

export function followActivity(pi: ExtensionAPI, report: (doing: Doing) => void): void {
  let run: Activity = "idle";
  let compacting = false;
  let failed = false;
  let dialog: string | undefined;
  const tools = new Map<string, boolean>();

  function current(): Activity {
    if (dialog !== undefined) return "waiting";
    if (tools.size > 0 && [...tools.values()].every(Boolean)) return "sleeping";
    return compacting ? "running" : run;
  }
  function after<Event>(change: (event: Event) => unknown): (event: Event) => void {
    return (event) => {
      change(event);
      report({ activity: current(), waitingFor: dialog?.slice(0, TITLE_LENGTH) });
    };
  }
  const setCompacting = (value: boolean): ((event: unknown) => void) =>
    after(() => {
      compacting = value;
    });

  pi.on(
    "agent_start",
    after(() => {
      run = "running";
    }),
  );
  pi.on(
    "message_end",
    after(({ message }) => {
      if (message.role === "assistant") failed = message.stopReason === "error" || message.stopReason === "aborted";
    }),
  );
  pi.on(
    "agent_settled",
    after(({ aborted }) => {
      run = aborted || failed ? "interrupted" : "finished";
      compacting = false;
      tools.clear();
    }),
  );
  pi.on(
    "ui_prompt_start",
    after(({ title }) => {
      dialog = title ?? "";
    }),
  );
  pi.on(
    "ui_prompt_end",
    after(() => {
      dialog = undefined;
    }),
  );
  pi.on(
    "tool_execution_start",
    after(({ toolCallId, toolName, args }) => tools.set(toolCallId, isSleep(toolName, args))),
  );
  pi.on(
    "tool_execution_end",
    after(({ toolCallId }) => tools.delete(toolCallId)),
  );
  // The file appears with the first prompt, just after its `message_end`.
  pi.on(
    "message_start",
    after(() => {}),
  );
  pi.on("session_before_compact", setCompacting(true));
  pi.on("session_compact", setCompacting(false));
  pi.on("session_compact_failed", setCompacting(false));
}
