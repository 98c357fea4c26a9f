// node headless-agent.ts "Run the tests, and say what fails"
import { createHost } from "@pi-workbench/agent-host";
import { connect, fromMessagePort } from "@pi-workbench/agent-host/client";
import type { ApprovalRequest, SessionState } from "@pi-workbench/agent-host/protocol";
import { contentText } from "@pi-workbench/session-store";

/** Called for everything but reading the project. */
function approve({ builtin, toolName, input }: ApprovalRequest): boolean {
  const allow = builtin && toolName === "bash" && input.command === "npm test";
  console.error(`${allow ? "Allowed" : "Denied"}: ${toolName} ${JSON.stringify(input)}`);
  return allow;
}

const host = await createHost({ engine: { projectTrust: false, disable: ["extensions"] } });
const { port1, port2 } = new MessageChannel();
host.attach(fromMessagePort(port1));
const client = connect(fromMessagePort(port2));

try {
  const { id: session } = await client.call("session.create", { cwd: process.cwd() });
  await client.call("session.setMode", { session, mode: "ask" });
  const text = process.argv[2] ?? "Run the tests, and say what fails";
  await client.call("session.prompt", { session, clientId: crypto.randomUUID(), text });

  const answered = new Set<string>();
  const { entries } = await new Promise<SessionState>((resolve, error) => {
    function next(state: SessionState): void {
      if (state.run.phase === "idle") resolve(state);
      for (const request of state.requests) {
        if (request.kind !== "approval" || answered.has(request.id)) continue;
        answered.add(request.id);
        const answer = { kind: "approval", allow: approve(request) } as const;
        client.call("session.answer", { session, requestId: request.id, answer }).catch(error);
      }
    }
    client.subscribe("session", { session }, { next, error });
  });

  const messages = entries.flatMap(({ entry }) => (entry.type === "message" ? [entry.message] : []));
  const reply = messages.findLast((message) => message.role === "assistant");
  if (reply?.errorMessage) throw new Error(reply.errorMessage);
  console.log(contentText(reply?.content));
} finally {
  client.close();
  await host.close();
}
