import { contentText, type SessionEntry } from "@pi-workbench/session-store/entries";
import { Banner, Button, Dialog, Segmented, useAction } from "@pi-workbench/ui-kit";
import { History } from "lucide-react";
import { type ReactElement, useState } from "react";
import { chooseFrom } from "../commands/choose.tsx";
import { client } from "../connection/host.ts";
import { useCall } from "../connection/use-call.ts";
import { switchBranch } from "../session/branching.tsx";
import { type SessionModel, useSession } from "../session/session-model.ts";
import { attempt, closeDialog, showDialog, showToast } from "../shell/overlays.tsx";
import { useRevision } from "../workspace/use-revision.ts";
import { words } from "../workspace/words.ts";
import { RewindFiles } from "./RewindFiles.tsx";
import { undo } from "./undo.ts";

/** A turn with no `id` has no checkpoint, and one with no `anchor` began with no prompt. */
interface Target {
  id?: string | undefined;
  anchor?: string | undefined;
  label: string;
}

type Mode = "both" | "files" | "conversation";

async function undoRewind(model: SessionModel, { id, anchor }: Omit<Target, "label">): Promise<void> {
  if (id) await undo(model.session, id);
  if (anchor) await switchBranch(model, anchor, false);
}

function RewindDialog({ model, target }: { model: SessionModel; target: Target }): ReactElement {
  const w = words();
  const { session } = model;
  const modes: Mode[] = !target.id ? ["conversation"] : target.anchor ? ["both", "files", "conversation"] : ["files"];
  const [mode, setMode] = useState(modes[0] as Mode);
  const [select, setSelect] = useState<string[]>();
  const [attempts, setAttempts] = useState(0);
  const { busy, error, run } = useAction();
  const running = useSession(model, (state) => state.run.phase !== "idle");
  const request = target.id ? { session, turn: target.id, select: mode === "conversation" ? [] : select } : undefined;
  const { value: preview, error: unplanned } = useCall("checkpoints.preview", request, useRevision(session) + attempts);
  const conflicts =
    mode !== "conversation" && preview?.changes.some(({ selected, action }) => selected && action === "conflict");

  async function rewind(): Promise<void> {
    const anchor = mode === "files" ? undefined : (await client.call("session.tree", { session })).at(-1)?.id;
    const result =
      request &&
      preview &&
      (await client
        .call("checkpoints.rewind", { ...request, digest: preview.digest, anchor })
        .finally(() => setAttempts(attempts + 1)));
    if (result && !result.done) throw new Error(w.undoConflict(result.conflicts));
    if (anchor && target.anchor) await switchBranch(model, target.anchor, false);
    closeDialog();
    const action = { title: w.app.undo, run: () => attempt(undoRewind(model, { id: result?.id, anchor })) };
    showToast({ level: "info", message: w.rewound(result?.paths.length ?? 0), action });
  }

  const excerpt = target.label.length > 80 ? `${target.label.slice(0, 80)}…` : target.label;
  return (
    <Dialog title={w.rewindTitle} description={w.rewindText(excerpt)} onClose={closeDialog}>
      {modes.length > 1 && (
        <Segmented
          label={w.rewindWhat}
          value={mode}
          choices={modes.map((value) => ({ value, name: w.rewindModes[value] }))}
          onChange={setMode}
        />
      )}
      {!target.id && <Banner level="info">{w.noCheckpoint}</Banner>}
      {request && preview && mode !== "conversation" && (
        <RewindFiles request={request} preview={preview} onSelect={setSelect} />
      )}
      {conflicts && <Banner level="warning">{w.conflictText}</Banner>}
      {running && <Banner level="warning">{w.stopFirst}</Banner>}
      {(error ?? unplanned) && <Banner level="error">{error ?? unplanned}</Banner>}
      <div className="pw-actions">
        <Button
          variant="primary"
          disabled={busy || running || conflicts || (request && !preview)}
          onClick={() => run(rewind)}
        >
          {w.rewindTitle}
        </Button>
      </div>
    </Dialog>
  );
}

export const showRewind = (model: SessionModel, target: Target): void =>
  showDialog(<RewindDialog model={model} target={target} />);

export async function rewindTo(model: SessionModel, prompt: SessionEntry): Promise<void> {
  // Without git there are no checkpoints, and the conversation can still go back.
  const listed = await client.call("checkpoints.list", { session: model.session }).catch(() => undefined);
  const label = prompt.type === "message" && prompt.message.role === "user" ? contentText(prompt.message.content) : "";
  showRewind(model, listed?.turns.find(({ anchor }) => anchor === prompt.id) ?? { anchor: prompt.id, label });
}

export async function pickTurn(model: SessionModel): Promise<void> {
  const w = words();
  const { turns, problem } = await client.call("checkpoints.list", { session: model.session });
  if (turns.length === 0) return showToast({ level: "info", message: problem ?? w.noTurns });
  chooseFrom(
    turns.toReversed().map((turn) => ({
      title: turn.label,
      hint: w.files(turn.files),
      icon: <History />,
      run: () => showRewind(model, turn),
    })),
  );
}

export async function undoLast(model: SessionModel): Promise<void> {
  const last = (await client.call("checkpoints.list", { session: model.session })).rewrites.at(-1);
  if (last) await undoRewind(model, last);
  else showToast({ level: "info", message: words().nothingToUndo });
}
