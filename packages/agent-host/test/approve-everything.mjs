// A host in a process of its own, for tests that kill it.
import { createHost } from "@pi-workbench/agent-host";
import { connect, fromMessagePort } from "@pi-workbench/agent-host/client";

const { port1, port2 } = new MessageChannel();
(await createHost()).attach(fromMessagePort(port1));
const client = connect(fromMessagePort(port2));
const { id: session } = await client.call("session.create", { cwd: process.argv[2] });
const allow = ({ request }) =>
  request &&
  client.call("session.answer", { session, requestId: request.id, answer: { kind: "approval", allow: true } });
client.subscribe("session", { session }, { next: (_state, deltas) => deltas.forEach(allow) });
await client.call("session.prompt", { session, clientId: "1", text: "go" });
