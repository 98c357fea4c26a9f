import { withEdit } from "@pi-workbench/agent-host/protocol";
import { useEffect, useEffectEvent } from "react";
import { setDraft, useDraft } from "../drafts/drafts.ts";
import { type SessionModel, useSession } from "../session/session-model.ts";
import { tell, useGeneration } from "./tell.ts";

const TYPING_PAUSE_MS = 100;

/** Draws nothing. Lets extensions read the draft, and applies their changes to it. */
export function EditorTextSync({ model }: { model: SessionModel }): null {
  const { session } = model;
  const draft = useDraft(session);
  const generation = useGeneration(model);
  const editWaiting = useSession(model, ({ extensionUi }) => extensionUi.editWaiting);

  useEffect(() => {
    if (generation === null) return;
    const timer = setTimeout(() => tell(session, { type: "editorText", text: draft }), TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [session, generation, draft]);

  const latestDraft = useEffectEvent(() => draft);
  useEffect(() => {
    if (generation === null || editWaiting === null) return;
    void tell(session, { type: "takeEdit" }).then((result) => {
      const edit = result?.edit;
      if (edit) setDraft(session, withEdit(latestDraft(), edit));
    });
  }, [session, generation, editWaiting]);
  return null;
}
