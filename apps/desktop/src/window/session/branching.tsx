import type { Draft, SessionRef } from "@pi-workbench/agent-host/protocol";
import { contentText, type SessionEntry } from "@pi-workbench/session-store/entries";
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

/** A prompt's text and images, ready to be changed and sent again. `entry` must be whole, not as a page has it. */
async function asDraft(session: string, entry: SessionEntry): Promise<Draft> {
  const content = entry.type === "message" && entry.message.role === "user" ? entry.message.content : [];
  const images = typeof content === "string" ? [] : content.filter((block) => block.type === "image");
  const attachments = images.map(({ mimeType, data }, index) =>
    clientOn(machineOf(session)).call("attachments.add", {
      name: `image-${index + 1}.${mimeType.replace("image/", "")}`,
      mimeType,
      base64: data,
    }),
  );
  return { text: promptIn(entry) ?? "", attachments: await Promise.all(attachments) };
}

/** As in pi, a fork from a prompt starts just above it, with the prompt as its draft. Above the first there is no file. */
export async function forkAt(session: string, at: number): Promise<{ forked?: SessionRef; draft?: Draft }> {
  const entry = await client.call("session.entry", { session, at });
  const draft = promptIn(entry) === undefined ? undefined : await asDraft(session, entry);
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
  const { editorText } = await client.call("session.navigate", { session, entryId, summarize });
  if (editorText) restoreDraft(session, { text: editorText, attachments: [] });
  await model.showBranch();
  if (editorText === undefined) return;
  // pi hands back only the text of the prompt that it has stepped above.
  const node = (await client.call("session.tree", { session })).find(({ id }) => id === entryId);
  const prompt = node && (await asDraft(session, await client.call("session.entry", { session, at: node.at })));
  if (prompt?.attachments.length) restoreDraft(session, { ...prompt, text: "" });
}
