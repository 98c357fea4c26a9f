import { SessionManager } from "@earendil-works/pi-coding-agent";
import { onTestFinished } from "vitest";
import { sessionText } from "../../../test-support/sessions.ts";
import { useSandbox } from "../../../test-support/use-sandbox.ts";
import { contentText, openSessionStore } from "../src/index.ts";

export async function storeIn({ env }, options = {}) {
  const store = await openSessionStore({ env, ...options });
  onTestFinished(() => store.close());
  return store;
}

export async function setUp(options = {}) {
  const sandbox = useSandbox();
  const add = (id, drafts, header = {}) =>
    sandbox.write(`agent/sessions/p/${id}.jsonl`, sessionText(drafts, { id, ...header }));
  return { sandbox, add, store: await storeIn(sandbox, options) };
}

/** What the real SDK would send to the model on resuming this file. */
export const resumed = (path) =>
  SessionManager.open(path)
    .buildSessionContext()
    .messages.map(({ content }) => contentText(content));
