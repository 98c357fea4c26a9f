import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { MessageChannel } from "node:worker_threads";
import { createHost } from "@pi-workbench/agent-host";
import { connect, fromMessagePort } from "@pi-workbench/agent-host/client";
import {
  type ModelRequest,
  type ScriptedModel,
  type ScriptedReply,
  startScriptedModel,
} from "@pi-workbench/agent-host/scripted-model";
import { createRepository } from "../../../test-support/repository.ts";
import { createSandbox, type Sandbox } from "../../../test-support/sandbox.ts";

export const PACKAGE: string = fileURLToPath(new URL("../../../packages/capabilities", import.meta.url));

export const isChild = ({ messages }: ModelRequest): boolean =>
  Boolean(messages[0]?.text.includes("has delegated this task"));
export const calling = (name: string, ...inputs: object[]): ScriptedReply => ({
  toolCalls: inputs.map((input) => ({ name, arguments: input })),
});

export interface Stage extends Sandbox, AsyncDisposable {
  model: ScriptedModel;
}

/** A fresh home with a small repository and the scripted model. */
export async function createStage(): Promise<Stage> {
  const sandbox = createSandbox();
  createRepository(
    sandbox.project,
    Object.fromEntries(Array.from({ length: 500 }, (_, i) => [`src/${i % 20}/${i}.ts`, `export const n = ${i};\n`])),
  );
  const model = await startScriptedModel(() => ({ text: "Noted." }));
  await model.install(sandbox.agentDir);
  return { ...sandbox, model, [Symbol.asyncDispose]: () => model.close().then(sandbox.remove) };
}

export interface Hosted extends AsyncDisposable {
  prompt(text: string): Promise<void>;
}

/** A session in Full mode, on a host whose engines are processes, as the app's are. */
export async function hostedSession({ env, project }: Stage, withPackage = true): Promise<Hosted> {
  const host = await createHost({
    env,
    engine: withPackage
      ? { bundled: { capabilities: new URL("../../../packages/capabilities/dist/index.js", import.meta.url).href } }
      : {},
  });
  const { port1, port2 } = new MessageChannel();
  host.attach(fromMessagePort(port1));
  const client = connect(fromMessagePort(port2));
  const { id: session } = await client.call("session.create", { cwd: project, id: crypto.randomUUID() });
  await client.call("session.setMode", { session, mode: "full" });
  return {
    prompt: (text) => client.call("session.prompt", { session, text, clientId: crypto.randomUUID() }),
    [Symbol.asyncDispose]: () => host.close().then(() => client.close()),
  };
}

/** The resident memory of the descendants of `root` whose command matches. */
export function megabytesOf(command: RegExp, root: number = process.pid): number {
  const rows = execFileSync("ps", ["-A", "-o", "pid=,ppid=,rss=,args="], { encoding: "utf8" })
    .trim()
    .split("\n")
    .map((line) => line.trim().split(/\s+/));
  const family = new Set([String(root)]);
  for (const member of family) for (const [pid = "", parent] of rows) if (parent === member) family.add(pid);
  const matching = rows.filter(([pid = "", , , ...args]) => family.has(pid) && command.test(args.join(" ")));
  return matching.reduce((sum, [, , kilobytes]) => sum + Number(kilobytes) / 1024, 0);
}

export const ENGINE = /engine.process\.js/;
