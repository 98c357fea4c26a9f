import type { RewindChange, RewindPreview } from "@pi-workbench/git-worktree/types";
import { Banner, DiffView, IconButton, PathLabel } from "@pi-workbench/ui-kit";
import { FileDiff } from "lucide-react";
import { type ReactElement, useState } from "react";
import { useCall } from "../connection/use-call.ts";
import { PathList } from "../workspace/PathList.tsx";
import { words } from "../workspace/words.ts";

interface RewindFilesProps {
  request: { session: string; turn: string; select?: string[] };
  preview: RewindPreview;
  onSelect(keys: string[]): void;
}

function Change({
  request,
  change,
}: {
  request: RewindFilesProps["request"];
  change: RewindChange;
}): ReactElement | null {
  const { value, error } = useCall("checkpoints.diff", { ...request, key: change.key });
  if (!value) return error ? <Banner level="error">{error}</Banner> : null;
  return value.patch.includes("\n@@ ") ? (
    <DiffView diff={value.patch} path={change.path} />
  ) : (
    <Banner level="info">{words().noLines}</Banner>
  );
}

export function RewindFiles({
  request,
  preview: { changes, leftOut, shared },
  onSelect,
}: RewindFilesProps): ReactElement {
  const w = words();
  const [opened, setOpened] = useState<string>();
  const selected = new Set(request.select ?? changes.filter((change) => change.selected).map(({ key }) => key));
  const toggle = (key: string): void =>
    onSelect(selected.has(key) ? [...selected].filter((other) => other !== key) : [...selected, key]);
  const { tool, unknown } = Object.groupBy(changes, ({ origin }) => origin);
  const list = (rows: RewindChange[]): ReactElement => (
    <ul className="app-rows">
      {rows.map((change) => (
        <li key={change.key}>
          <label className="pw-check">
            <input type="checkbox" checked={selected.has(change.key)} onChange={() => toggle(change.key)} />
            <PathLabel path={change.path} />
          </label>
          <span className="pw-hint" data-action={change.action}>
            {w.rewindActions[change.action]}
          </span>
          <IconButton
            label={w.showDiffOf(change.path)}
            aria-expanded={opened === change.key}
            onClick={() => setOpened(opened === change.key ? undefined : change.key)}
          >
            <FileDiff />
          </IconButton>
          {opened === change.key && <Change request={request} change={change} />}
        </li>
      ))}
    </ul>
  );
  return (
    <>
      {shared && <Banner level="info">{w.sharedText}</Banner>}
      {changes.length === 0 && <p className="pw-hint">{w.nothingToRewind}</p>}
      {tool && list(tool)}
      {unknown && (
        <div>
          <p className="pw-hint">{w.unknownOrigin}</p>
          {list(unknown)}
        </div>
      )}
      {leftOut.length > 0 && (
        <details>
          <summary className="pw-hint">{w.leftOut(leftOut.length)}</summary>
          <PathList
            paths={leftOut
              .toSorted((a, b) => Number(a.why === "ignored") - Number(b.why === "ignored"))
              .map(({ path, why }) => `${path} (${w.leftOutWhy[why]})`)}
          />
        </details>
      )}
    </>
  );
}
