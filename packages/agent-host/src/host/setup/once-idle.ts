import type { HostedSession } from "../sessions/hosted-session.ts";

/** Does the work now, and waits for it; or, if the agent is working, leaves it for when the agent stops. */
export async function onceIdle(session: HostedSession, work: () => Promise<unknown>): Promise<void> {
  if (!session.activity) return void (await work());
  const waiting = new AbortController();
  function check(): void {
    if (session.activity || waiting.signal.aborted) return;
    waiting.abort();
    if (session.agent.exists) work().catch((error: unknown) => session.view.notifyError(error));
  }
  // After the change has been handled, which may send the next queued prompt.
  session.view.attach(() => setImmediate(check), waiting.signal);
}
