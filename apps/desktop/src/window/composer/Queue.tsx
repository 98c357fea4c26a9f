import { PromptQueue, TextDialog } from "@pi-workbench/ui-kit";
import type { ReactNode } from "react";
import { client } from "../connection/host.ts";
import { words } from "../language/words.ts";
import { type SessionModel, useSession } from "../session/session-model.ts";
import { attempt, closeDialog, showDialog } from "../shell/overlays.tsx";

export function Queue({ model }: { model: SessionModel }): ReactNode {
  const { session } = model;
  const { revision, paused, items } = useSession(model, ({ queue }) => queue);
  if (items.length === 0) return null;

  function edit({ id, text: before }: { id: string; text: string }): void {
    function save(text: string): Promise<void> {
      // Other items may have come and gone meanwhile. Only a change to this one is a conflict.
      const now = model.state?.queue;
      const untouched = now?.items.some((item) => item.id === id && item.text === before);
      return client.call("queue.edit", { session, id, text, revision: now && untouched ? now.revision : revision });
    }
    showDialog(
      <TextDialog
        multiline
        title={words().editQueued}
        initialText={before}
        submitLabel={words().save}
        onSubmit={save}
        onClose={closeDialog}
      />,
    );
  }

  return (
    <PromptQueue
      items={items}
      paused={paused}
      onEdit={edit}
      onRemove={(id) => attempt(client.call("queue.remove", { session, revision, id }))}
      onMove={(id, index) => attempt(client.call("queue.move", { session, revision, id, index }))}
      onResume={() => attempt(client.call("queue.resume", { session }))}
    />
  );
}
