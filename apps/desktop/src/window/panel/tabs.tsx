import { AgentDetails, Banner, BranchTree, EntryDetails, type MenuAction, type TreeTurn } from "@pi-workbench/ui-kit";
import { CornerDownRight, FoldVertical, GitFork, Tag } from "lucide-react";
import type { ReactElement, ReactNode } from "react";
import { useStore } from "zustand";
import { client } from "../connection/host.ts";
import { useCall } from "../connection/use-call.ts";
import { words } from "../language/words.ts";
import { editLabel, switchBranch } from "../session/branching.tsx";
import { type SessionModel, useSession } from "../session/session-model.ts";
import { nameBeside, showSession } from "../shell/navigation.ts";
import { attempt } from "../shell/overlays.tsx";

export interface TabProps {
  model: SessionModel;
}

/** Changes with the branch, but not during a run, when each change would read the whole file again. */
const useSettledAt = (model: SessionModel): number | undefined =>
  useSession(model, ({ entries, run }) => (run.phase === "idle" ? entries.at(-1)?.at : -1));

const Scrolling = ({ children }: { children: ReactNode }): ReactElement => (
  <div className="app-panel-body" tabIndex={0}>
    {children}
  </div>
);

export function TreeTab({ model }: TabProps): ReactElement {
  const w = words();
  const { session } = model;
  const at = useSettledAt(model);
  const { value: nodes, error } = useCall("session.tree", at === undefined ? undefined : { session }, at);
  if (!nodes)
    return (
      <Scrolling>
        {error ? <Banner level="error">{error}</Banner> : at === undefined && <p className="pw-hint">{w.nothingYet}</p>}
      </Scrolling>
    );
  const actions = ({ first, last }: TreeTurn): MenuAction[] => [
    { title: w.switchBranch, icon: <CornerDownRight />, run: () => attempt(switchBranch(model, last.id, false)) },
    { title: w.switchWithSummary, icon: <FoldVertical />, run: () => attempt(switchBranch(model, last.id, true)) },
    {
      title: w.forkHere,
      icon: <GitFork />,
      run: () =>
        attempt(
          client
            .call("session.fork", { session, entryId: last.id })
            .then((forked) => showSession(nameBeside(session, forked))),
        ),
    },
    { title: w.label, icon: <Tag />, run: () => editLabel(model, first.id, first.label) },
  ];
  return <BranchTree nodes={nodes} actions={actions} onView={({ first }) => attempt(model.reveal(first.at))} />;
}

export function InspectorTab({ model }: TabProps): ReactElement {
  const { session } = model;
  const subject = useStore(model.store, ({ inspected }) => inspected);
  const { value: entry, error } = useCall("session.entry", subject && { session, at: subject.source.at });
  const { value: result } = useCall("session.entry", subject?.result && { session, at: subject.result.at });
  return (
    <Scrolling>
      {!subject && <p className="pw-hint">{words().inspectHint}</p>}
      {error && <Banner level="error">{error}</Banner>}
      {entry && <EntryDetails entry={entry} toolCallId={subject?.call?.id} result={result} />}
    </Scrolling>
  );
}

export function AgentTab({ model }: TabProps): ReactElement {
  const { value, error } = useCall("session.inspect", { session: model.session }, useSettledAt(model));
  return <Scrolling>{error ? <Banner level="error">{error}</Banner> : value && <AgentDetails {...value} />}</Scrolling>;
}
