import { Banner, Composer } from "@pi-workbench/ui-kit";
import { type ReactElement, useEffect, useRef } from "react";
import { client, useHost, warmUp } from "../connection/host.ts";
import { setDraft, useDraft } from "../drafts/drafts.ts";
import { sendPrompt } from "../drafts/outbox.ts";
import { Pickers } from "./Pickers.tsx";
import { reportFailure, showProblem, useProblems } from "./problems.ts";
import { Request } from "./Request.tsx";
import { type SessionModel, useSession } from "./session-model.ts";

function Notices({ model }: { model: SessionModel }): ReactElement {
  const { session } = model;
  const { notices, folderMissing, cwd } = useSession(model, ({ notices, folderMissing, cwd }) => ({
    notices,
    folderMissing,
    cwd,
  }));
  const problem = useProblems((problems) => problems.get(session));
  const dismiss = (noticeId: string): void =>
    reportFailure(session, client.call("session.dismissNotice", { session, noticeId }));
  return (
    <div className="app-notices">
      {folderMissing && !problem && (
        <Banner level="warning" title="The project folder is missing">
          {cwd
            ? `You can read this session, and continue it once there is a folder at ${cwd}.`
            : "This session's file does not name one."}
        </Banner>
      )}
      {notices.map(({ id, level, message }) => (
        <Banner key={id} level={level} onDismiss={() => dismiss(id)}>
          {message}
        </Banner>
      ))}
      {problem && (
        <Banner level="error" onDismiss={() => showProblem(session, undefined)}>
          {problem}
        </Banner>
      )}
    </div>
  );
}

function Prompt({ model }: { model: SessionModel }): ReactElement {
  const { session } = model;
  const draft = useDraft(session);
  const connected = useHost(({ status }) => status.state === "open");
  const { running, isNew, asked } = useSession(model, ({ run, path, requests }) => ({
    running: run.phase !== "idle",
    isNew: path === null,
    asked: requests.length > 0,
  }));
  const box = useRef<HTMLTextAreaElement>(null);
  useEffect(() => box.current?.focus(), []);
  // An answered request takes the focused button away with it.
  useEffect(() => {
    if (!asked && document.activeElement === document.body) box.current?.focus();
  }, [asked]);

  const promptIsLikely = isNew || draft !== "";
  const hasEngine = useSession(model, (state) => state.hasEngine);
  useEffect(() => {
    if (promptIsLikely && connected && !hasEngine) warmUp();
  }, [promptIsLikely, connected, hasEngine]);

  return (
    <Composer
      ref={box}
      value={draft}
      running={running && connected}
      sendDisabled={!connected}
      onChange={(text) => setDraft(session, text)}
      onSend={() => sendPrompt(session, draft)}
      onStop={model.stop}
    >
      <Pickers model={model} />
    </Composer>
  );
}

/** Everything under the transcript: what went wrong, what waits for the user, and the composer. */
export function Dock({ model }: { model: SessionModel }): ReactElement {
  const request = useSession(model, ({ requests }) => requests[0]);
  return (
    <div className="app-dock">
      <Notices model={model} />
      {request && <Request key={request.id} model={model} request={request} />}
      <Prompt model={model} />
    </div>
  );
}
