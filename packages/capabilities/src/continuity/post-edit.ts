import type { SessionBoundaryDraft } from "@earendil-works/pi-coding-agent";
import { BackgroundProcess } from "../background/background-process.ts";
import { report } from "../background/processes.ts";
import type { Running } from "../frame/capability.ts";
import { entryTypeOf, type Frame } from "../frame/frame.ts";
import { oneLine } from "../frame/text.ts";
import { launchOf } from "../guards/shell.ts";

const TIMEOUT_SECONDS = 120;

/** The user's own command, such as a formatter, after each reply that changed files. The agent hears only of a failure. */
export function start(
  frame: Frame,
): Running & { run(command: string, signal?: AbortSignal): Promise<SessionBoundaryDraft[]> } {
  let allowed: boolean | undefined;

  /** `npm run format` runs whatever the project says. */
  async function mayRun(command: string, signal?: AbortSignal): Promise<boolean> {
    const { context } = frame;
    if (context.isProjectTrusted()) return true;
    const text = `${command}\n\nThis project is not trusted, and the command may run its code. Your answer holds for this session.`;
    const answer =
      allowed ?? (context.hasUI && (await context.ui.confirm("Run your post-edit command here?", text, { signal })));
    if (!signal?.aborted) allowed = answer;
    return answer;
  }

  return {
    async run(command, signal) {
      if (signal?.aborted || !(await mayRun(command, signal))) return [];
      const names = { id: "command", title: oneLine(command), command };
      const running = new BackgroundProcess(names, {
        ...(await launchOf(frame, command)),
        timeoutSeconds: TIMEOUT_SECONDS,
      });
      const stop = (): void => void running.stop();
      frame.context.ui.setStatus("post-edit", `$ ${names.title}`);
      signal?.addEventListener("abort", stop);
      if (signal?.aborted) stop();
      await running.ended;
      signal?.removeEventListener("abort", stop);
      frame.context.ui.setStatus("post-edit", undefined);
      if (["exited", "killed"].includes(running.summary.state)) return [];
      return [
        {
          type: "custom_message",
          customType: entryTypeOf("post-edit"),
          content: `The user's post-edit ${report(running, 40)}`,
          display: true,
        },
      ];
    },
  };
}
