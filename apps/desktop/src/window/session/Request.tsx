import type { Answer, UserRequest } from "@pi-workbench/agent-host/protocol";
import { planOf } from "@pi-workbench/policy/types";
import { ApprovalCard, PlanCard, QuestionCard, TrustDialog } from "@pi-workbench/ui-kit";
import type { ReactNode } from "react";
import { client } from "../connection/host.ts";
import { machineOf } from "../connection/names.ts";
import { sendPrompt } from "../drafts/outbox.ts";
import { words } from "../language/words.ts";
import { startSession } from "../shell/navigation.ts";
import { CardOrDialog } from "../work/Work.tsx";
import { describeRule } from "./RulesDialog.tsx";
import { type SessionModel, useSession } from "./session-model.ts";

export function Request({ model, request }: { model: SessionModel; request: UserRequest }): ReactNode {
  const send = (answer: Answer): Promise<void> =>
    client.call("session.answer", { session: model.session, requestId: request.id, answer });
  switch (request.kind) {
    case "approval":
      return (
        <ApprovalCard
          {...request}
          draftKey={request.id}
          grants={request.rules.map(describeRule)}
          onAnswer={(verdict) => send({ kind: "approval", ...verdict })}
        />
      );
    case "trust":
      return <TrustDialog {...request} onAnswer={(choice) => send({ kind: "trust", choice })} onCancel={model.stop} />;
    case "dialog":
      return (
        <CardOrDialog model={model} request={request}>
          <QuestionCard {...request} draftKey={request.id} onAnswer={(value) => send({ kind: "dialog", value })} />
        </CardOrDialog>
      );
    default:
      return null;
  }
}

/** Offered while a plan is the last thing that was said in Plan mode. */
export function PlanOffer({ model }: { model: SessionModel }): ReactNode {
  const { session } = model;
  const at = useSession(model, ({ mode, run, pending, entries }) => {
    const last =
      mode === "plan" && run.phase === "idle" && pending.length === 0
        ? entries.findLast(({ entry }) => entry.type === "message")
        : undefined;
    return last?.entry.type === "message" && planOf(last.entry.message) !== undefined ? last.at : undefined;
  });
  if (at === undefined) return null;

  const execute = async (where: "here" | "fresh"): Promise<void> => {
    if (where === "here") {
      await client.call("session.setMode", { session, mode: "ask" });
      return sendPrompt(session, { text: words().executePrompt });
    }
    const { cwd = "", model: chosen } = model.state ?? {};
    const plan = planOf(Object(await client.call("session.entry", { session, at })).message) ?? "";
    const fresh = await startSession(cwd, { machine: machineOf(session) });
    await client.call("session.setMode", { session: fresh, mode: "ask" });
    if (chosen) await client.call("session.setModel", { session: fresh, model: chosen });
    sendPrompt(fresh, { text: words().executeFreshPrompt(plan) });
  };
  return <PlanCard onExecute={execute} />;
}
