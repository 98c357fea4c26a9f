import { Composer } from "@pi-workbench/ui-kit";
import { type ReactElement, useEffect, useRef, useState } from "react";
import { askToNotify } from "../attention/notifications.ts";
import { allCommands } from "../commands/registry.ts";
import { client, useHost, warmUp } from "../connection/host.ts";
import { changeDraft, restoreDraft, setDraft, useWholeDraft } from "../drafts/drafts.ts";
import { sendPrompt } from "../drafts/outbox.ts";
import { tell } from "../extensions/tell.ts";
import { type SessionModel, useSession } from "../session/session-model.ts";
import { attempt } from "../shell/overlays.tsx";
import { SharedFolder } from "../worktrees/SharedFolder.tsx";
import { WorktreeSwitch } from "../worktrees/WorktreeSwitch.tsx";
import { attach, attachPaste, detach, useChips } from "./attachments.ts";
import { focusComposer } from "./focus.ts";
import { ModelWarning, Pickers } from "./Pickers.tsx";
import { promptHistory, rememberPrompt } from "./prompt-history.ts";
import { useComplete } from "./use-complete.tsx";

export function Prompt({ model }: { model: SessionModel }): ReactElement {
  const { session } = model;
  const draft = useWholeDraft(session);
  const connected = useHost(({ status }) => status.state === "open");
  const { running, isNew, asked, hasEngine } = useSession(model, ({ run, path, requests, hasEngine }) => ({
    running: run.phase !== "idle",
    isNew: path === null,
    asked: requests.length > 0,
    hasEngine,
  }));
  const [moving, setMoving] = useState(false);
  const lastTyped = useRef<string[]>([]);
  useEffect(() => focusComposer(), []);
  // An answered request takes the focused button away with it.
  useEffect(() => {
    if (!asked && document.activeElement === document.body) focusComposer();
  }, [asked]);

  const promptIsLikely = isNew || draft.text !== "";
  useEffect(() => {
    if (promptIsLikely && connected && !hasEngine) warmUp();
  }, [promptIsLikely, connected, hasEngine]);

  // A slash may begin one of the window's own commands. A failure here is met again, and shown, at the prompt.
  const isBeingBegun = isNew && /^\s*[^\s/]/.test(draft.text);
  useEffect(() => {
    if (isBeingBegun && connected) client.call("session.prepare", { session }).catch(() => {});
  }, [isBeingBegun, connected, session]);

  function send(queued: boolean): void {
    const { text } = draft;
    const [, name, argument = ""] = /^\/(\S+)\s*(.*)$/s.exec(text.trim()) ?? [];
    const own = name === undefined ? undefined : allCommands().find(({ slash }) => slash === name);
    rememberPrompt(text);
    lastTyped.current.unshift(text);
    changeDraft(session, own ? { text: "" } : { text: "", attachments: [] });
    if (own) {
      const running = Promise.resolve(own.run(argument));
      running.catch(() => restoreDraft(session, { text, attachments: [] }));
      attempt(running);
      return;
    }
    // Or an extension's command would read its own name as the editor's text.
    if (name !== undefined && hasEngine) void tell(session, { type: "editorText", text: "" });
    sendPrompt(session, { ...draft, queued });
    askToNotify();
  }

  return (
    <>
      <ModelWarning model={model} />
      <SharedFolder model={model} />
      <WorktreeSwitch model={model} onMoving={setMoving} />
      <Composer
        value={draft.text}
        attachments={useChips(draft.attachments)}
        running={running && connected}
        sendDisabled={!connected || moving}
        complete={useComplete(model, /^\/\S*$/.test(draft.text.slice(0, 200)))}
        history={() => promptHistory(model.state, lastTyped.current)}
        onChange={(text) => setDraft(session, text)}
        onSend={() => send(false)}
        onQueue={() => send(true)}
        onStop={model.stop}
        onAttach={(files) => attempt(attach(session, files))}
        onLongPaste={(text) => void attachPaste(session, text)}
        onRemoveAttachment={(id) => detach(session, id)}
      >
        <Pickers model={model} />
      </Composer>
    </>
  );
}
