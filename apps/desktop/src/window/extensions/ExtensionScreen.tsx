import type { CustomRequest } from "@pi-workbench/agent-host/protocol";
import { ExtensionCard } from "@pi-workbench/ui-kit";
import type { ReactElement } from "react";
import { client } from "../connection/host.ts";
import { words } from "../language/words.ts";
import { type SessionModel, useSession } from "../session/session-model.ts";
import { tell, useResize } from "./tell.ts";

/** Taking the focus from someone who is typing would turn their next Enter into an answer. */
function isTyping(): boolean {
  const field = document.activeElement;
  return (field instanceof HTMLTextAreaElement || field instanceof HTMLInputElement) && field.value !== "";
}

function OpenScreen({ model, request }: { model: SessionModel; request: CustomRequest }): ReactElement {
  const { session } = model;
  const { id: requestId, screen, title = words().extensions.card.title } = request;
  const lines = useSession(model, ({ extensionUi }) => extensionUi.screens[screen] ?? []);
  return (
    <ExtensionCard
      lines={lines}
      labels={{ ...words().extensions.card, title }}
      takesFocus={!isTyping()}
      onColumns={useResize(session, screen)}
      onInput={(data) => void tell(session, { type: "input", screen, data })}
      onCancel={() => client.call("session.answer", { session, requestId, answer: { kind: "custom" } })}
    />
  );
}

/** The newest open `custom()` component, which covers older ones as it does in the terminal. */
export function ExtensionScreen({ model }: { model: SessionModel }): ReactElement | null {
  const request = useSession(model, ({ requests }) => requests.findLast((request) => request.kind === "custom"));
  return request ? <OpenScreen key={request.id} model={model} request={request} /> : null;
}
