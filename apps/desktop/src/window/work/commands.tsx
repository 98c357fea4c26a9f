import { TextDialog } from "@pi-workbench/ui-kit";
import { Activity, AlarmClock, Box, ClipboardList, ListChecks, Milestone, NotebookText, Target } from "lucide-react";
import { act } from "../capabilities/published.ts";
import type { Command } from "../commands/command.ts";
import { client } from "../connection/host.ts";
import { machineOf } from "../connection/names.ts";
import { sendPrompt } from "../drafts/outbox.ts";
import { showPanel } from "../panel/panel-state.ts";
import type { SessionModel } from "../session/session-model.ts";
import { openSettings } from "../settings/open.ts";
import { closeDialog, showDialog } from "../shell/overlays.tsx";
import { words } from "./words.ts";

/** By machine, the project that the memory page opens on. */
export const memoryPage: Record<string, string | undefined> = {};

export function workCommands(model: SessionModel): Command[] {
  const w = words();
  const { session, state } = model;
  const { goal, tasks, guards } = state?.published ?? {};
  const confined = guards?.sandbox !== undefined;
  const goalActions = goal?.current
    ? ([Object(goal.current).status === "active" ? "pause" : "resume", "clear"] as const)
    : [];

  const asking = (title: string, description: string, slash: string): Pick<Command, "title" | "run"> => ({
    title,
    run: () =>
      showDialog(
        <TextDialog
          title={title.replace("…", "")}
          description={description}
          initialText=""
          submitLabel={w.start}
          onSubmit={(text) => sendPrompt(session, { text: `/${slash} ${text}` })}
          onClose={closeDialog}
        />,
      ),
  });
  async function plan(text?: string): Promise<void> {
    await client.call("session.setMode", { session, mode: text === "off" ? "ask" : "plan" });
    if (text && text !== "off" && text !== "on") sendPrompt(session, { text });
  }
  function openMemory(): void {
    memoryPage[machineOf(session)] = state?.cwd;
    openSettings("memory");
  }

  return [
    {
      title: w.showProcesses,
      icon: <Activity />,
      slash: "ps",
      run: (rest) => (rest ? sendPrompt(session, { text: `/ps ${rest}` }) : showPanel("processes")),
    },
    { title: w.plan, icon: <ClipboardList />, slash: "plan", run: plan },
    { ...asking(w.setGoal, w.setGoalHint, "goal"), icon: <Target /> },
    ...goalActions.map((action) => ({
      title: w.goalActions[action],
      icon: <Target />,
      run: () => act(model, "goal", action),
    })),
    ...(tasks?.list ? [{ title: w.clearTasks, icon: <ListChecks />, run: () => act(model, "tasks", "clear") }] : []),
    { ...asking(w.schedule, w.scheduleHint, "cron"), icon: <AlarmClock /> },
    { ...asking(w.pivot, w.pivotHint, "context-pivot"), icon: <Milestone /> },
    {
      title: confined ? w.sandboxOff : w.sandboxOn,
      icon: <Box />,
      run: () => act(model, "guards", "sandbox", { on: !confined }),
    },
    { title: w.openMemory, icon: <NotebookText />, run: openMemory },
  ];
}
