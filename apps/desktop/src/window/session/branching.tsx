import type { Draft, SessionRef } from "@pi-workbench/agent-host/protocol";
import {
  type Content,
  contentImages,
  contentText,
  type ImageBlock,
  type SessionEntry,
} from "@pi-workbench/session-store/entries";
import { TextDialog } from "@pi-workbench/ui-kit";
import { client } from "../connection/host.ts";
import { clientOn } from "../connection/hosts.ts";
import { machineOf } from "../connection/names.ts";
import { restoreDraft } from "../drafts/drafts.ts";
import { sendPrompt } from "../drafts/outbox.ts";
import { words } from "../language/words.ts";
import { createSession, nameBeside, showSession } from "../shell/navigation.ts";
import { closeDialog, showDialog } from "../shell/overlays.tsx";
import type { SessionModel } from "./session-model.ts";

const promptIn = (entry: SessionEntry): Content | undefined =>
  entry.type === "message" && entry.message.role === "user" ? entry.message.content : undefined;

export function retry({ session }: SessionModel, prompt: SessionEntry): void {
  sendPrompt(session, { text: contentText(promptIn(prompt)), replaces: prompt.id });
}

export function editAndResend({ session }: SessionModel, prompt: SessionEntry): void {
  const { editAndResend: title, editText, resend } = words();
  showDialog(
    <TextDialog
      multiline
      title={title}
      description={editText}
      initialText={contentText(promptIn(prompt))}
      submitLabel={resend}
      onSubmit={(text) => sendPrompt(session, { text, replaces: prompt.id })}
      onClose={closeDialog}
    />,
  );
}

/** A prompt's text and images, ready to be changed and sent again. */
async function asDraft(session: string, text: string, images: ImageBlock[]): Promise<Draft> {
  const attachments = images.map(({ mimeType, data }, index) =>
    clientOn(machineOf(session)).call("attachments.add", {
      name: `image-${index + 1}.${mimeType.replace("image/", "")}`,
      mimeType,
      base64: data,
    }),
  );
  return { text, attachments: await Promise.all(attachments) };
}

/** As in pi, a fork from a prompt starts just above it, with the prompt as its draft. Above the first there is no file. */
export async function forkAt(session: string, at: number): Promise<{ forked?: SessionRef; draft?: Draft }> {
  const entry = await client.call("session.entry", { session, at });
  const prompt = promptIn(entry);
  const draft = prompt === undefined ? undefined : await asDraft(session, contentText(prompt), contentImages(prompt));
  const entryId = draft ? entry.parentId : entry.id;
  return { draft, forked: entryId === null ? undefined : await client.call("session.fork", { session, entryId }) };
}

export async function fork({ session, state }: SessionModel, at: number): Promise<void> {
  const { forked, draft } = await forkAt(session, at);
  const id = forked ? nameBeside(session, forked) : await createSession(machineOf(session), state?.cwd ?? "");
  showSession(id);
  if (draft) restoreDraft(id, draft);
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
  const { session } = model;
  const { editorText = "", images } = await client.call("session.navigate", { session, entryId, summarize });
  // The text first, so that it is back even if an image cannot be stored.
  if (editorText) restoreDraft(session, { text: editorText, attachments: [] });
  await model.showBranch();
  if (images.length > 0) restoreDraft(session, await asDraft(session, "", images));
}
