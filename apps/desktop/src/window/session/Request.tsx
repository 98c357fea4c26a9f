import type { Answer, UserRequest } from "@pi-workbench/agent-host/protocol";
import { ApprovalCard, QuestionCard, TrustDialog } from "@pi-workbench/ui-kit";
import type { ReactElement } from "react";
import { client } from "../connection/host.ts";
import type { SessionModel } from "./session-model.ts";

export function Request({ model, request }: { model: SessionModel; request: UserRequest }): ReactElement {
  const send = (answer: Answer): Promise<void> =>
    client.call("session.answer", { session: model.session, requestId: request.id, answer });
  switch (request.kind) {
    case "approval":
      return <ApprovalCard {...request} onAnswer={(verdict) => send({ kind: "approval", ...verdict })} />;
    case "trust":
      return <TrustDialog {...request} onAnswer={(choice) => send({ kind: "trust", choice })} onCancel={model.stop} />;
    case "dialog":
      return <QuestionCard {...request} onAnswer={(value) => send({ kind: "dialog", value })} />;
  }
}
