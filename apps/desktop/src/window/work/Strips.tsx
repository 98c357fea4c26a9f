import type { Goal, ProcessSummary, SandboxState, ScheduledPrompt, Task } from "@pi-workbench/capabilities/types";
import { Banner, Button } from "@pi-workbench/ui-kit";
import { GoalBar, NextPrompt, ScheduleList, TaskList } from "@pi-workbench/ui-kit/work";
import { Activity } from "lucide-react";
import { type ReactElement, type ReactNode, useEffect } from "react";
import { act, useIsLive, usePublishedKey } from "../capabilities/published.ts";
import { focusComposer } from "../composer/focus.ts";
import { setDraft, useDraft } from "../drafts/drafts.ts";
import { showPanel } from "../panel/panel-state.ts";
import type { TabProps } from "../panel/tabs.tsx";
import { useSession } from "../session/session-model.ts";
import { attempt } from "../shell/overlays.tsx";
import { words } from "./words.ts";

function Suggestion({ session, text }: { session: string; text: string }): ReactNode {
  const offered = useDraft(session) === "";
  useEffect(() => {
    if (!offered) return;
    const take = ({ key, target, isComposing }: KeyboardEvent): void => {
      if (key === "ArrowRight" && !isComposing && (target as Element).matches(".pw-composer textarea"))
        setDraft(session, text);
    };
    document.addEventListener("keydown", take);
    return () => document.removeEventListener("keydown", take);
  }, [offered, session, text]);
  const use = (): void => {
    setDraft(session, text);
    focusComposer();
  };
  return offered && <NextPrompt text={text} onUse={use} />;
}

/** What is under way, above the composer. */
export default function Strips({ model }: TabProps): ReactElement {
  const w = words();
  const live = useIsLive(model);
  const asking = useSession(model, ({ requests }) => requests.length > 0);
  const tasks = usePublishedKey<Task[]>(model, "tasks", "list");
  const goal = usePublishedKey<Goal>(model, "goal", "current");
  const jobs = usePublishedKey<ScheduledPrompt[]>(model, "cron", "list");
  const suggestion = usePublishedKey<string>(model, "suggestion", "text");
  const problem = usePublishedKey<SandboxState>(model, "guards", "sandbox")?.problem;
  const running =
    usePublishedKey<ProcessSummary[]>(model, "background", "list")?.filter(
      ({ state }) => live && state === "running",
    ) ?? [];
  return (
    <>
      {problem && (
        <Banner level="error" title={w.sandboxUnavailable}>
          {problem}
        </Banner>
      )}
      {goal && (
        <GoalBar
          {...goal}
          status={!live && goal.status === "active" ? "paused" : goal.status}
          onAction={(action) => attempt(act(model, "goal", action))}
        />
      )}
      {tasks && <TaskList tasks={tasks} compact={asking} onClear={() => attempt(act(model, "tasks", "clear"))} />}
      {live && jobs && <ScheduleList jobs={jobs} onRemove={(id) => attempt(act(model, "cron", "remove", { id }))} />}
      {running.length > 0 && (
        <Button variant="quiet" className="pw-next-prompt" onClick={() => showPanel("processes")}>
          <Activity />
          {w.running(running.length)}
          <span className="pw-hint pw-truncate">{running.map(({ title }) => title).join(", ")}</span>
        </Button>
      )}
      {suggestion && <Suggestion session={model.session} text={suggestion} />}
    </>
  );
}
