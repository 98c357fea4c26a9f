import type { ChildProgress, WorktreeHandoff } from "@pi-workbench/capabilities/types";
import { Banner, Button, Transcript, type TranscriptHooks } from "@pi-workbench/ui-kit";
import { type ReactElement, useEffect, useMemo, useState } from "react";
import { useStore } from "zustand";
import type { Scope, WorktreeInfo } from "../../shared/workspace-table.ts";
import { usePublishedKey } from "../capabilities/published.ts";
import { client } from "../connection/host.ts";
import { machineOf, onMachine } from "../connection/names.ts";
import { showPanel } from "../panel/panel-state.ts";
import { SessionModel } from "../session/session-model.ts";
import { attempt, showDialog } from "../shell/overlays.tsx";
import { setKept } from "../workspace/use-kept.ts";
import { MergeDialog } from "../worktrees/MergeDialog.tsx";
import { goToSessionIn } from "../worktrees/sessions-in.ts";
import { words } from "./words.ts";

function Handoff({ model, handoff }: { model: SessionModel; handoff: WorktreeHandoff }): ReactElement {
  const w = words();
  if (!handoff.kept) return <p className="pw-hint">{w.emptyWorktree}</p>;
  const withWorktree = (use: (worktree: WorktreeInfo) => unknown) => (): void =>
    attempt(
      client.call("worktrees.list", { session: model.session }).then(({ worktrees }) => {
        const worktree = worktrees.find(({ id }) => id === handoff.id);
        return worktree ? use(worktree) : Promise.reject(new Error(w.worktreeGone));
      }),
    );
  async function review(worktree: WorktreeInfo): Promise<void> {
    await goToSessionIn(model, worktree);
    // The child may have committed its work.
    setKept("review-scope", "branch" satisfies Scope);
    showPanel("changes");
  }
  const buttons = (
    <>
      <Button onClick={withWorktree(review)}>{w.review}</Button>
      <Button onClick={withWorktree((worktree) => showDialog(<MergeDialog model={model} worktree={worktree} />))}>
        {w.merge}
      </Button>
    </>
  );
  return (
    <Banner level="info" title={handoff.branch} action={buttons}>
      <span title={handoff.manifest}>{handoff.summary}</span>
    </Banner>
  );
}

interface TranscriptProps {
  child: SessionModel;
  /** While it works: the reply so far. */
  streamed: string | undefined;
}

function ChildTranscript({ child, streamed }: TranscriptProps): ReactElement {
  const { state, history, error } = useStore(child.store);
  const recent = state?.entries;
  const entries = useMemo(() => [...(history?.head ?? []), ...(recent ?? [])], [history?.head, recent]);
  const hooks = useMemo<TranscriptHooks>(
    () => ({ loadEntry: (at) => client.call("session.entry", { session: child.session, at }) }),
    [child],
  );
  const reply = useMemo(() => (streamed ? [{ type: "text" as const, text: streamed }] : []), [streamed]);
  const needsHistory = state?.hasEarlier && !history;
  useEffect(() => {
    if (needsHistory) attempt(child.ensureHistory());
  }, [child, needsHistory]);
  if (!state)
    return (
      <div className="app-panel-body">
        {error ? <Banner level="error">{error.message}</Banner> : <p className="pw-hint">{words().loading}</p>}
      </div>
    );
  const since = Date.parse(
    entries.findLast(({ entry }) => entry.type === "message" && entry.message.role === "user")?.entry.timestamp ?? "",
  );
  return (
    <Transcript
      {...{ entries, hooks, reply }}
      hasEarlier={state.hasEarlier}
      earlier={history}
      run={streamed === undefined ? undefined : { phase: "working", since: since || Date.now() }}
      onLoadSegment={child.loadSegment}
    />
  );
}

interface ChildWorkProps {
  model: SessionModel;
  child: ChildProgress & { error?: string };
  isWorking: boolean;
}

/** What a subagent or one call of a workflow has done. Its transcript is a session file, read like any other. */
export function ChildWork({ model, child: { transcript, worktree, error }, isWorking }: ChildWorkProps): ReactElement {
  const streamed = usePublishedKey<string>(model, "children", transcript ?? "");
  const [child, setChild] = useState<SessionModel>();
  useEffect(() => {
    const opened = transcript ? new SessionModel(onMachine(machineOf(model.session), transcript)) : undefined;
    setChild(opened);
    return () => opened?.close();
  }, [model, transcript]);
  return (
    <>
      <div className="app-agent-notes">
        {error && <Banner level="error">{error}</Banner>}
        {worktree && !isWorking && <Handoff model={model} handoff={worktree} />}
        {!transcript && <p className="pw-hint">{words().notStarted}</p>}
      </div>
      {child && <ChildTranscript child={child} streamed={isWorking ? (streamed ?? "") : undefined} />}
    </>
  );
}
