import { contentText } from "@pi-workbench/session-store";
import { onTestFinished } from "vitest";
import { echo } from "../../../test-support/scripts.ts";
import { useSandbox } from "../../../test-support/use-sandbox.ts";
import { connect, fromMessagePort } from "../src/client/index.ts";
import { inProcessEngines } from "../src/engine/index.ts";
import { createHost, forkedEngines } from "../src/host/index.ts";
import { startScriptedModel } from "../src/scripted-model/index.ts";

export * from "../../../test-support/scripts.ts";

/** A PNG of one pixel. */
export const PIXEL = "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8BQDwAEhQGAhKmMIQAAAABJRU5ErkJggg==";

export function clientOf(host) {
  const { port1, port2 } = new MessageChannel();
  host.attach(fromMessagePort(port1));
  const client = connect(fromMessagePort(port2));
  onTestFinished(() => client.close());
  return client;
}

/** Follows a topic. `until` resolves to the first truthy result of its test. */
export function follow(client, topic, params = {}) {
  const waiting = new Set<() => void>();
  const view = {
    state: undefined,
    error: undefined,
    until: (test) =>
      new Promise((resolve, reject) => {
        const check = () => {
          const result = view.state && test(view.state);
          if (view.error) reject(view.error);
          if (!result) return;
          waiting.delete(check);
          resolve(result);
        };
        waiting.add(check);
        check();
      }),
  };
  const update = (fields) => {
    Object.assign(view, fields);
    for (const check of waiting) check();
  };
  client.subscribe(topic, params, { next: (state) => update({ state }), error: (error) => update({ error }) });
  return view;
}

export const said = ({ entries }) =>
  entries
    .filter(({ entry }) => ["user", "assistant"].includes(entry.message?.role))
    .map(({ entry }) => contentText(entry.message.content))
    .filter(Boolean);

export function sessionOf(client, session) {
  const view = follow(client, "session", { session });
  const call = (name, params = {}) => client.call(`session.${name}`, { session, ...params });
  const prompt = (text) => call("prompt", { text, clientId: crypto.randomUUID() });
  const idle = () => view.until((state) => state.run.phase === "idle" && state);
  const request = () => view.until(({ requests }) => requests[0]);
  return {
    id: session,
    view,
    call,
    queue: (name, params = {}) => client.call(`queue.${name}`, { session, ...params }),
    prompt,
    idle,
    request,
    run: (text) => prompt(text).then(idle),
    async answer(answer) {
      const { id, kind } = await request();
      await call("answer", { requestId: id, answer: { kind, ...answer } });
    },
  };
}

/** A real host on the real SDK, with the scripted model. Engines run in this process unless `forked`. */
export async function startHost({
  script = echo,
  forked = false,
  models,
  extensions,
  env = {},
  noModel,
  ...options
} = {}) {
  const sandbox = useSandbox();
  const model = await startScriptedModel(script, models);
  if (!noModel) await model.install(sandbox.agentDir);
  sandbox.write("agent/settings.json", { retry: { baseDelayMs: 20, maxRetries: 2 } });
  const hostEnv = { ...sandbox.env, ...env };
  const launch = forked ? forkedEngines(hostEnv) : inProcessEngines({ extensions });
  const engines = [];
  const launchEngine = () => engines[engines.push(launch()) - 1];
  const newHost = async () => {
    const host = await createHost({ env: hostEnv, launchEngine, ...options });
    onTestFinished(() => host.close());
    return host;
  };
  onTestFinished(() => model.close());
  const host = await newHost();
  const client = clientOf(host);
  const newSession = async (cwd = sandbox.project) =>
    sessionOf(client, (await client.call("session.create", { cwd, id: crypto.randomUUID() })).id);
  return { sandbox, model, host, client, engines, newHost, newSession };
}
