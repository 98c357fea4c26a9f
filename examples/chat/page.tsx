import "@pi-workbench/ui-kit/styles.css";
import { connect, fromWebSocket } from "@pi-workbench/agent-host/client";
import type { Answer, SessionState } from "@pi-workbench/agent-host/protocol";
import { ApprovalCard, Banner, Composer, QuestionCard, Transcript, useAction } from "@pi-workbench/ui-kit";
import { type ReactNode, useEffect, useState } from "react";
import { createRoot } from "react-dom/client";

const session = new URLSearchParams(location.search).get("session") ?? "";
const client = connect(() => fromWebSocket(new WebSocket(`ws://${location.host}/host${location.search}`)));
const answer = (requestId: string, answer: Answer) => client.call("session.answer", { session, requestId, answer });

function Chat(): ReactNode {
  const [state, setState] = useState<SessionState>();
  const [text, setText] = useState("");
  const { run, busy, error } = useAction();
  useEffect(() => client.subscribe("session", { session }, { next: setState }), []);
  if (!state) return <Banner level="info">Connecting…</Banner>;

  async function send(): Promise<void> {
    await client.call("session.prompt", { session, clientId: crypto.randomUUID(), text });
    setText((typed) => (typed === text ? "" : typed));
  }
  const [ask] = state.requests;
  return (
    <>
      <Transcript {...state} />
      <footer>
        {error && <Banner level="error">{error}</Banner>}
        {ask?.kind === "approval" && (
          <ApprovalCard key={ask.id} {...ask} onAnswer={(given) => answer(ask.id, { kind: "approval", ...given })} />
        )}
        {ask?.kind === "dialog" && (
          <QuestionCard key={ask.id} {...ask} onAnswer={(value) => answer(ask.id, { kind: "dialog", value })} />
        )}
        <Composer
          value={text}
          running={state.run.phase !== "idle"}
          sendDisabled={busy}
          onChange={setText}
          onSend={() => run(send)}
          onStop={() => client.call("session.stop", { session })}
        />
      </footer>
    </>
  );
}

createRoot(document.querySelector("main") as HTMLElement).render(<Chat />);
