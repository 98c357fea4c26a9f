import { memo, type ReactElement } from "react";
import { AgentStrips } from "../agents/AgentStrips.tsx";
import { Prompt } from "../composer/Prompt.tsx";
import { Queue } from "../composer/Queue.tsx";
import { Stats } from "../composer/Stats.tsx";
import { EditorTextSync } from "../extensions/EditorTextSync.tsx";
import { ExtensionScreen } from "../extensions/ExtensionScreen.tsx";
import { ExtensionStatus } from "../extensions/ExtensionStatus.tsx";
import { ExtensionWidgets } from "../extensions/ExtensionWidgets.tsx";
import { TerminalBar } from "../terminals/TerminalBar.tsx";
import { WorkStrips } from "../work/Work.tsx";
import { Notices } from "./Notices.tsx";
import { PlanOffer, Request } from "./Request.tsx";
import { type SessionModel, useSession } from "./session-model.ts";

/** Everything under the transcript: what went wrong, what waits for the user, and the composer. */
export const Dock = memo(function Dock({ model }: { model: SessionModel }): ReactElement {
  const request = useSession(model, ({ requests }) => requests.find(({ kind }) => kind !== "custom"));
  return (
    <div className="app-dock">
      <Notices model={model} />
      {request && <Request key={request.id} model={model} request={request} />}
      <PlanOffer model={model} />
      <ExtensionScreen model={model} />
      <TerminalBar model={model} />
      <AgentStrips model={model} />
      <WorkStrips model={model} />
      <Queue model={model} />
      <ExtensionWidgets model={model} placement="above" />
      <Prompt model={model} />
      <ExtensionWidgets model={model} placement="below" />
      <ExtensionStatus model={model} />
      <Stats model={model} />
      <EditorTextSync model={model} />
    </div>
  );
});
