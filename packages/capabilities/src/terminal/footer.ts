import { basename } from "node:path";
import { truncateToWidth, visibleWidth } from "@earendil-works/pi-tui";
import type { Running } from "../frame/capability.ts";
import type { Frame } from "../frame/frame.ts";
import { oneLine } from "../frame/text.ts";

const NOUNS: Record<string, [string, string] | undefined> = {
  background: ["process", "processes"],
  subagents: ["subagent", "subagents"],
  workflows: ["workflow", "workflows"],
  cron: ["schedule", "schedules"],
};
const FULL_CONTEXT_PERCENT = 80;

/** One line: model, context, running work, statuses, git and folder. A narrow terminal loses them from the right. */
export function start(frame: Frame): Running & { sync(): void } {
  let redraw: (() => void) | undefined;
  let shown = false;
  frame.pi.events.on("workbench:background", () => redraw?.());

  function show(): void {
    frame.context.ui.setFooter((tui, theme, data) => {
      redraw = () => tui.requestRender();
      return {
        dispose: data.onBranchChange(redraw),
        invalidate() {},
        render(width) {
          const { context } = frame;
          const percent = context.getContextUsage()?.percent;
          const branch = data.getGitBranch();
          const work = [...frame.working].flatMap(([id, count]) =>
            count > 0 ? [theme.fg("accent", `${count} ${NOUNS[id]?.[count === 1 ? 0 : 1] ?? id}`)] : [],
          );
          const parts = [
            theme.fg("text", context.model?.id ?? "no model"),
            ...(typeof percent === "number"
              ? [theme.fg(percent >= FULL_CONTEXT_PERCENT ? "warning" : "muted", `${Math.round(percent)}% context`)]
              : []),
            ...work,
            ...[...data.getExtensionStatuses().values()].map((status) => status.replace(/\s+/g, " ")),
            ...(branch ? [theme.fg("muted", `⎇ ${oneLine(branch)}`)] : []),
            theme.fg("dim", oneLine(basename(context.cwd))),
          ];
          const line = (): string => parts.join(theme.fg("dim", " · "));
          while (parts.length > 1 && visibleWidth(line()) > width) parts.pop();
          return [truncateToWidth(line(), width)];
        },
      };
    });
  }

  function sync(on: boolean): void {
    if (on) show();
    else if (shown) frame.context.ui.setFooter(undefined);
    shown = on;
  }
  return { sync: () => sync(frame.settings.footer), stop: () => sync(false) };
}
