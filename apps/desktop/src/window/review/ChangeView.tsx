import { Banner, PathLabel } from "@pi-workbench/ui-kit";
import { ReviewDiff } from "@pi-workbench/ui-kit/workspace";
import { Columns2, FileText, Rows2 } from "lucide-react";
import type { ReactElement, ReactNode } from "react";
import { useCall } from "../connection/use-call.ts";
import { openFile } from "../files/open-files.ts";
import type { SessionModel } from "../session/session-model.ts";
import { CommandButtons, useOffered } from "../workspace/offered.tsx";
import { useKept } from "../workspace/use-kept.ts";
import { words } from "../workspace/words.ts";
import { type Change, changeCommands } from "./change-commands.tsx";
import { useComments } from "./comments.tsx";

interface ChangeViewProps {
  model: SessionModel;
  root: string;
  change: Change;
  revision: number;
}

export function ChangeView({ model, root, change, revision }: ChangeViewProps): ReactElement {
  const w = words();
  const { session } = model;
  const { path, oldPath, kind, source } = change;
  const { value: diff, error } = useCall("review.diff", { session, source, file: { path, oldPath, kind } }, revision);
  const [split, setSplit] = useKept<boolean>("split-diffs");
  const { comments, put } = useComments(session);
  const commands = [
    { title: split ? w.showUnified : w.showSplit, icon: split ? <Rows2 /> : <Columns2 />, run: () => setSplit(!split) },
    ...(kind === "deleted"
      ? []
      : [{ title: w.app.openFile, icon: <FileText />, run: () => openFile(model, `${root}/${path}`) }]),
    ...changeCommands(session, change),
  ];
  useOffered(commands);

  function body(): ReactNode {
    if (!diff) return error && <Banner level="error">{error}</Banner>;
    const { images, patch, digest } = diff;
    if (images)
      return (
        <div className="app-media" tabIndex={0}>
          {[w.before, w.after].map(
            (caption, i) =>
              images[i] && (
                <figure key={caption}>
                  <figcaption className="pw-hint">{caption}</figcaption>
                  <img src={images[i]} alt={`${caption}: ${path}`} />
                </figure>
              ),
          )}
        </div>
      );
    if (!patch.includes("\n@@ ")) return <p className="pw-hint">{change.binary ? w.binary : w.noLines}</p>;
    return (
      <ReviewDiff
        patch={patch}
        path={path}
        split={split}
        comments={comments.filter((comment) => comment.path === path)}
        onComment={(comment) => put({ ...comment, path })}
        hunkActions={(hunk) => <CommandButtons commands={changeCommands(session, change, { digest, hunk })} />}
      />
    );
  }

  return (
    <div className="app-pane" aria-busy={!diff && !error}>
      <div className="app-toolbar" data-rule>
        <PathLabel path={path} />
        <CommandButtons commands={commands} />
      </div>
      {oldPath && <p className="pw-hint">{w.renamedFrom(oldPath)}</p>}
      {body()}
    </div>
  );
}
