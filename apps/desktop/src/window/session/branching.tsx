import { contentText, type SessionEntry } from "@pi-workbench/session-store/entries";
import { TextDialog } from "@pi-workbench/ui-kit";
import { client } from "../connection/host.ts";
import { machineOf } from "../connection/names.ts";
import { restoreDraft } from "../drafts/drafts.ts";
import { sendPrompt } from "../drafts/outbox.ts";
import { words } from "../language/words.ts";
import { createSession, nameBeside, showSession } from "../shell/navigation.ts";
import { closeDialog, showDialog } from "../shell/overlays.tsx";
import type { SessionModel } from "./session-model.ts";

const promptIn = (entry: SessionEntry): string | undefined =>
  entry.type === "message" && entry.message.role === "user" ? contentText(entry.message.content) : undefined;

export function retry({ session }: SessionModel, prompt: SessionEntry): void {
  sendPrompt(session, { text: promptIn(prompt) ?? "", replaces: prompt.id });
}

export function editAndResend({ session }: SessionModel, prompt: SessionEntry): void {
  const { editAndResend: title, editText, resend } = words();
  showDialog(
    <TextDialog
      multiline
      title={title}
      description={editText}
      initialText={promptIn(prompt) ?? ""}
      submitLabel={resend}
      onSubmit={(text) => sendPrompt(session, { text, replaces: prompt.id })}
      onClose={closeDialog}
    />,
  );
}

/** As in pi, a fork from a prompt starts just above it, with its text ready to be changed. */
export function forkPoint(entry: SessionEntry): { entryId: string | null; text: string | undefined } {
  const text = promptIn(entry);
  return { entryId: text === undefined ? entry.id : entry.parentId, text };
}

export async function fork({ session, state }: SessionModel, entry: SessionEntry): Promise<void> {
  const { entryId, text } = forkPoint(entry);
  const forked = entryId === null ? undefined : await client.call("session.fork", { session, entryId });
  const id = forked ? nameBeside(session, forked) : await createSession(machineOf(session), state?.cwd ?? "");
  showSession(id);
  if (text) restoreDraft(id, { text, attachments: [] });
}

export function editLabel(model: SessionModel, entryId: string, current = ""): void {
  async function save(label: string): Promise<void> {
    await client.call("session.label", { session: model.session, entryId, label });
    const { history } = model.store.getState();
    if (history)
      model.store.setState({ history: { ...history, labels: { ...history.labels, [entryId]: label.trim() } } });
  }
  showDialog(
    <TextDialog
      title={words().label}
      description={words().labelText}
      initialText={current}
      submitLabel={words().save}
      onSubmit={save}
      onClose={closeDialog}
    />,
  );
}

export async function switchBranch(model: SessionModel, entryId: string, summarize: boolean): Promise<void> {
  const { editorText } = await client.call("session.navigate", { session: model.session, entryId, summarize });
  if (editorText) restoreDraft(model.session, { text: editorText, attachments: [] });
  await model.showBranch();
}
