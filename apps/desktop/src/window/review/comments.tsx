import { Button } from "@pi-workbench/ui-kit";
import type { LineComment } from "@pi-workbench/ui-kit/workspace";
import { Send, Trash2 } from "lucide-react";
import type { ReactElement } from "react";
import { sendPrompt } from "../drafts/outbox.ts";
import { type SessionModel, useSession } from "../session/session-model.ts";
import { showToast } from "../shell/overlays.tsx";
import { CommandButtons, fenced, useOffered } from "../workspace/offered.tsx";
import { useKept } from "../workspace/use-kept.ts";
import { words } from "../workspace/words.ts";

interface Comment extends LineComment {
  path: string;
}

export function useComments(session: string): {
  comments: Comment[];
  set(all: Comment[]): void;
  put(comment: Comment): void;
} {
  const [comments = [], keep] = useKept<Comment[]>(`comments:${session}`);
  const set = (all: Comment[]): void => keep(all.length > 0 ? all : undefined);
  const placeOf = ({ path, side, line, code }: Comment): string => JSON.stringify([path, side, line, code]);
  return {
    comments,
    set,
    put: (comment) =>
      set([...comments.filter((other) => placeOf(other) !== placeOf(comment)), ...(comment.text ? [comment] : [])]),
  };
}

function asPrompt(comments: Comment[], folder: string): string {
  const w = words();
  const notes = comments
    .toSorted((a, b) => a.path.localeCompare(b.path) || a.line - b.line)
    .map(({ path, side, line, code, text }) => {
      const place = `${folder}${path}:${line}${side === "old" ? ` (${w.removedLine})` : ""}`;
      return `${place}\n${fenced(code.slice(0, 500))}\n${text.trim()}`;
    });
  return [w.commentsPrompt, ...notes].join("\n\n");
}

export function CommentsBar({ model, root }: { model: SessionModel; root: string }): ReactElement | null {
  const w = words();
  const { session } = model;
  const { comments, set } = useComments(session);
  const { cwd, running } = useSession(model, ({ cwd, run }) => ({ cwd, running: run.phase !== "idle" }));
  function send(): void {
    sendPrompt(session, { text: asPrompt(comments, cwd === root ? "" : `${root}/`), queued: running });
    set([]);
  }
  function drop(): void {
    set([]);
    showToast({ level: "info", message: w.droppedComments, action: { title: w.app.undo, run: () => set(comments) } });
  }
  const dropping = { title: w.dropComments, icon: <Trash2 />, run: drop };
  const title = w.sendComments(comments.length);
  useOffered(comments.length > 0 ? [{ title, icon: <Send />, run: send }, dropping] : []);
  if (comments.length === 0) return null;
  return (
    <div className="app-toolbar" data-foot>
      <CommandButtons commands={[dropping]} />
      <Button variant="primary" onClick={send}>
        {title}
      </Button>
    </div>
  );
}
