import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { expect, onTestFinished } from "vitest";
import { PI, privateTmux } from "../../../test-support/tmux.ts";
import { useSandbox } from "../../../test-support/use-sandbox.ts";
import { startScriptedModel } from "../../agent-host/src/scripted-model/index.ts";
import { obeying } from "./harness.ts";

export const PACKAGE = fileURLToPath(new URL("..", import.meta.url));

/** The real pi CLI in tmux, after `pi install` of this package's build. */
export async function startTerminal({ script = obeying, prepare } = {}) {
  const sandbox = useSandbox();
  const requests = [];
  const model = await startScriptedModel((request) => script(requests[requests.push(request) - 1]));
  onTestFinished(() => model.close());
  await model.install(sandbox.agentDir);
  const install = (path) => execFileSync(PI[0], [PI[1], "install", path], { env: sandbox.env });
  install(PACKAGE);
  await prepare?.({ ...sandbox, install });
  const tmux = privateTmux(sandbox);
  onTestFinished(() => tmux.stop());
  sandbox.write(
    "agent/extensions/ready.js",
    'export default (pi) => pi.on("resources_discover", (_, { ui }) => ui.setWidget("ready", ["READY"]));',
  );
  const pane = tmux.pi("pi");
  const shows = (text) => expect.poll(pane.screen, { timeout: 40_000 }).toMatch(text);
  await shows("READY");
  return { sandbox, requests, pane, shows };
}
