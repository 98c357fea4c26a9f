import { Banner, Button, ChoiceMenu, EmptyState, Segmented } from "@pi-workbench/ui-kit";
import { ChangeList } from "@pi-workbench/ui-kit/workspace";
import { ArrowDown, ArrowUp, FileDiff, GitBranch, History, MessageSquare } from "lucide-react";
import { type ReactElement, useEffect, useMemo, useState } from "react";
import type { Scope } from "../../shared/workspace-table.ts";
import { undo } from "../checkpoints/undo.ts";
import { useCall } from "../connection/use-call.ts";
import type { TabProps } from "../panel/tabs.tsx";
import { attempt } from "../shell/overlays.tsx";
import { gitCommands, loadRewind } from "../workspace/commands.tsx";
import { CommandButtons, useOffered } from "../workspace/offered.tsx";
import { useKept } from "../workspace/use-kept.ts";
import { folderOf, useRevision } from "../workspace/use-revision.ts";
import { words } from "../workspace/words.ts";
import { ChangeView } from "./ChangeView.tsx";
import { type Change, groupCommands } from "./change-commands.tsx";
import { CommentsBar } from "./comments.tsx";

const SCOPES: Scope[] = ["turn", "uncommitted", "branch"];

export default function ChangesTab({ model }: TabProps): ReactElement {
  const w = words();
  const { session } = model;
  const [wanted = "uncommitted", setScope] = useKept<Scope>("review-scope");
  const [turn, setTurn] = useState<string>();
  const [base, setBase] = useState<string>();
  const [chosen, setChosen] = useState<Change>();
  const [watched, setWatched] = useState([""]);
  const revision = useRevision(session, watched);
  const { value: review, error } = useCall("review.list", { session, scope: wanted, turn, base }, revision);
  const { turns = [], rewrites = [] } = useCall("checkpoints.list", { session }, revision).value ?? {};
  const branch = review?.branch;
  const scope = branch === null ? "turn" : wanted;

  const groups = useMemo(
    () =>
      (review?.groups ?? []).map(({ source, files }) => ({
        title: words().groups[source.of],
        commands: groupCommands(session, source, files),
        actions: <CommandButtons commands={groupCommands(session, source, files)} />,
        files: files.map((file): Change => ({ ...file, source, key: JSON.stringify([source, file.path]) })),
      })),
    [review, session],
  );
  const all = useMemo(() => groups.flatMap(({ files }) => files), [groups]);
  const selected =
    all.find(({ key }) => key === chosen?.key) ?? all.find(({ path }) => path === chosen?.path) ?? all[0];
  useEffect(() => setWatched(["", ...all.map(({ path }) => folderOf(`${review?.root}/${path}`))]), [all, review]);

  const step = (by: number): void => selected && setChosen(all.at((all.indexOf(selected) + by) % all.length));
  useOffered([
    ...SCOPES.map((value) => ({
      title: `${w.app.changes}: ${w.scopes[value]}`,
      icon: <FileDiff />,
      run: () => setScope(value),
    })),
    { title: w.nextFile, icon: <ArrowDown />, shortcut: "Alt+Shift+Down", run: () => step(1) },
    { title: w.previousFile, icon: <ArrowUp />, shortcut: "Alt+Shift+Up", run: () => step(-1) },
    ...groups.flatMap(({ commands }) => commands),
  ]);
  const shownTurn = turns.find(({ id }) => id === turn) ?? turns.at(-1);
  const interrupted = rewrites.at(-1)?.finished === false ? rewrites.at(-1) : undefined;

  return (
    <div className="app-pane" aria-busy={!review && !error}>
      {branch !== null && (
        <div className="app-toolbar">
          <Segmented
            label={w.scope}
            value={scope}
            choices={SCOPES.map((value) => ({ value, name: w.scopes[value] }))}
            onChange={setScope}
          />
          <span className="app-grow" />
          <CommandButtons commands={gitCommands(model)} />
        </div>
      )}
      {scope === "turn" && shownTurn && (
        <div className="app-toolbar">
          <ChoiceMenu
            label={w.turn}
            icon={<MessageSquare />}
            value={shownTurn.id}
            choices={turns
              .slice(-15)
              .map(({ id, label, files }) => ({ value: id, name: label.slice(0, 60), hint: w.files(files) }))}
            onChange={(id) => setTurn(id === turns.at(-1)?.id ? undefined : id)}
          />
          <span className="app-grow" />
          <CommandButtons
            commands={[
              {
                title: w.app.rewindHere,
                icon: <History />,
                run: async () => (await loadRewind()).showRewind(model, shownTurn),
              },
            ]}
          />
        </div>
      )}
      {scope === "branch" && branch && (
        <div className="app-toolbar">
          <span className="pw-hint">{w.base}</span>
          <ChoiceMenu
            label={w.base}
            icon={<GitBranch />}
            value={branch.base ?? "…"}
            choices={branch.branches.slice(0, 15).map((name) => ({ value: name, name }))}
            onChange={setBase}
          />
        </div>
      )}
      {error && <Banner level="error">{error}</Banner>}
      {interrupted && (
        <Banner
          level="warning"
          action={<Button onClick={() => attempt(undo(session, interrupted.id))}>{w.app.undo}</Button>}
        >
          {w.interrupted}
        </Banner>
      )}
      {review && !selected && (
        <EmptyState icon={<FileDiff />} title={w.noChanges[scope]} description={w.noChangesText} />
      )}
      {review && selected && (
        <>
          <ChangeList<Change> groups={groups} selected={selected.key} onSelect={setChosen} />
          <ChangeView key={selected.key} model={model} root={review.root} change={selected} revision={revision} />
        </>
      )}
      {review && <CommentsBar model={model} root={review.root} />}
    </div>
  );
}
