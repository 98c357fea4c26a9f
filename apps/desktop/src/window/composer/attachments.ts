import { type Attachment, MAX_ATTACHMENT_BYTES, PASTED_TEXT } from "@pi-workbench/agent-host/protocol";
import type { AttachmentChip } from "@pi-workbench/ui-kit";
import { useEffect, useState } from "react";
import { client } from "../connection/host.ts";
import { clientOn } from "../connection/hosts.ts";
import { HERE, machineOf } from "../connection/names.ts";
import { bridge } from "../connection/open-port.ts";
import { changeDraft, draftOf } from "../drafts/drafts.ts";
import { words } from "../language/words.ts";

export function base64Of(file: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).replace(/^[^,]*,/, ""));
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(file);
  });
}

export async function attach(session: string, files: File[]): Promise<void> {
  for (const file of files) {
    // The agent can reach a file on its own machine, so it gets the file itself and not a copy.
    const path = machineOf(session) === HERE && !file.type.startsWith("image/") && bridge?.pathOf(file);
    if (path) {
      const { text } = draftOf(session);
      changeDraft(session, { text: `${text}${/\S$/.test(text) ? " " : ""}${/\s/.test(path) ? `"${path}"` : path} ` });
      continue;
    }
    if (file.size > MAX_ATTACHMENT_BYTES) throw new Error(words().tooLargeToAttach(file.name));
    const added = await clientOn(machineOf(session)).call("attachments.add", {
      name: file.name,
      mimeType: file.type,
      base64: await base64Of(file),
    });
    changeDraft(session, { attachments: [...draftOf(session).attachments, added] });
  }
}

/** If the host cannot take it, it goes in the box after all. */
export async function attachPaste(session: string, pasted: string): Promise<void> {
  const text = pasted.replaceAll("\r\n", "\n");
  const file = new File([text], words().pastedText(text.split("\n").length), { type: PASTED_TEXT });
  await attach(session, [file]).catch(() => changeDraft(session, { text: draftOf(session).text + text }));
}

export function detach(session: string, id: string): void {
  changeDraft(session, { attachments: draftOf(session).attachments.filter((other) => other.id !== id) });
}

export function useChips(attachments: Attachment[]): AttachmentChip[] {
  const [previews, setPreviews] = useState<Record<string, string>>({});
  const next = attachments.find(
    ({ id, mimeType }) => /^image\/(png|jpeg|gif|webp)$/.test(mimeType) && !(id in previews),
  );
  useEffect(() => {
    if (!next) return;
    const { id, mimeType } = next;
    void client
      .call("attachments.read", { id })
      .then(
        ({ base64 }) => `data:${mimeType};base64,${base64}`,
        () => "",
      )
      .then((url) => setPreviews((all) => ({ ...all, [id]: url })));
  }, [next]);
  return attachments.map(({ id, name }) => ({ id, name, preview: previews[id] }));
}
