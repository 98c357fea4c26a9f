import { Banner, Button, Dialog, Form, useAction } from "@pi-workbench/ui-kit";
import { Sparkles } from "lucide-react";
import { type ReactElement, useRef } from "react";
import { client } from "../connection/host.ts";
import { useCall } from "../connection/use-call.ts";
import { attempt, closeDialog, showDialog, showToast } from "../shell/overlays.tsx";
import { PathList } from "../workspace/PathList.tsx";
import { keptValue, useKept } from "../workspace/use-kept.ts";
import { useRevision } from "../workspace/use-revision.ts";
import { words } from "../workspace/words.ts";

export async function push(session: string): Promise<void> {
  showToast({ level: "info", message: words().pushing });
  await client.call("review.push", { session });
  showToast({ level: "info", message: words().pushed });
}

export async function showPullRequest(session: string): Promise<void> {
  const w = words();
  const found = await client.call("review.pullRequest", { session });
  if (!found) return showToast({ level: "info", message: w.noPullRequest });
  const { number, title, state, isDraft, url } = found;
  showToast({
    level: "info",
    message: `#${number} ${title} · ${w.pullRequestStates[isDraft ? "DRAFT" : state] ?? state}`,
    action: /^https?:/.test(url)
      ? { title: w.open, run: () => void window.open(url, "_blank", "noreferrer") }
      : undefined,
  });
}

function CommitDialog({ session }: { session: string }): ReactElement {
  const w = words();
  const key = `commit:${session}`;
  const [message = "", setMessage] = useKept<string>(key);
  const { busy, error, run } = useAction();
  const field = useRef<HTMLTextAreaElement>(null);
  const { value: review, error: unlisted } = useCall(
    "review.list",
    { session, scope: "uncommitted" },
    useRevision(session),
  );
  const [staged = [], unstaged = []] = ["staged", "unstaged"].map(
    (of) => review?.groups.find(({ source }) => source.of === of)?.files,
  );

  async function draft(): Promise<void> {
    const drafted = await client.call("review.draftMessage", { session });
    setMessage([keptValue<string>(key)?.trim(), drafted].filter(Boolean).join("\n\n"));
  }
  async function commit(): Promise<void> {
    const id = await client.call("review.commit", { session, message });
    setMessage(undefined);
    closeDialog();
    const action = review?.branch?.remotes.length
      ? { title: w.app.push, run: () => attempt(push(session)) }
      : undefined;
    showToast({ level: "info", message: w.committed(id.slice(0, 7)), action });
  }

  return (
    <Dialog title={w.commitTitle} description={review?.branch?.branch} initialFocus={field} onClose={closeDialog}>
      <Form className="pw-setup-form" onSubmit={() => run(commit)}>
        <textarea
          ref={field}
          className="pw-input"
          aria-label={w.commitMessage}
          placeholder={w.commitMessage}
          rows={5}
          value={message}
          onChange={({ target }) => setMessage(target.value)}
        />
        {staged.length > 0 ? (
          <PathList paths={staged.map(({ path }) => path)} />
        ) : (
          review && <p className="pw-hint">{w.nothingStaged}</p>
        )}
        {(error ?? unlisted) && <Banner level="error">{error ?? unlisted}</Banner>}
        <div className="pw-actions">
          {unstaged.length > 0 && (
            <Button
              disabled={busy}
              onClick={() => run(() => client.call("review.stage", { session, selections: unstaged }))}
            >
              {w.stageAll}
            </Button>
          )}
          <Button disabled={busy || staged.length === 0} onClick={() => run(draft)}>
            <Sparkles />
            {w.draftMessage}
          </Button>
          <Button type="submit" variant="primary" disabled={busy || !review || !message.trim()}>
            {w.commitStaged(staged.length)}
          </Button>
        </div>
      </Form>
    </Dialog>
  );
}

export const showCommit = (session: string): void => showDialog(<CommitDialog session={session} />);
