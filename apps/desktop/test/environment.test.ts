import { execFileSync, spawn } from "node:child_process";
import { chmodSync, existsSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { said, startHost } from "../../../packages/agent-host/test/harness.ts";
import { isRunning } from "../../../test-support/processes.ts";
import { useSandbox } from "../../../test-support/use-sandbox.ts";
import { loginEnvironment } from "../src/electron/login-environment.ts";

test("from a dock, the agent finds the tool and the key that the shell's files set up, and nothing of ours", async () => {
  const user = useSandbox();
  chmodSync(user.write("tools/mine", "#!/bin/sh\nenv"), 0o755);
  user.write(".profile", 'export LAB_KEY=from-the-rc PATH="$HOME/tools:$PATH"');
  const login = await loginEnvironment({ HOME: user.home, PATH: "/usr/bin:/bin", SHELL: "/bin/sh" });
  const { sandbox, model, newSession } = await startHost({
    forked: true,
    env: { ...login, ELECTRON_RUN_AS_NODE: "1" },
    script: ({ messages, apiKey }) =>
      messages.at(-1).role === "user"
        ? { toolCalls: [{ name: "bash", arguments: { command: "mine" } }] }
        : { text: `key=${apiKey}\n${messages.at(-1).text}` },
  });
  const lab = { baseUrl: model.url, api: "openai-completions", apiKey: "$LAB_KEY", models: [{ id: "m" }] };
  sandbox.write("agent/models.json", { providers: { lab } });
  const session = await newSession();
  await session.call("setMode", { mode: "full" });
  const [key, ...variables] = said(await session.run("go"))
    .at(-1)
    .trim()
    .split("\n");
  expect(key).toBe("key=from-the-rc");
  const added = variables.map((line) => line.split("=")[0]).filter((name) => !(name in { ...sandbox.env, ...login }));
  expect(added.filter((name) => !/^(_|PWD|SHLVL|AI_AGENT|PI_(?!WORKBENCH).*)$/.test(name))).toEqual([]);
});

test("a start-up file that hangs does not outlive an app that is killed", async () => {
  const sandbox = useSandbox();
  sandbox.write(".profile", 'sleep 600 & echo $! > "$HOME/new"; mv "$HOME/new" "$HOME/pid"; wait');
  const module = new URL("../src/electron/login-environment.ts", import.meta.url);
  const script = `import("${module}").then((m) => m.loginEnvironment(process.env, 600000))`;
  const app = spawn(process.execPath, ["-e", script], { env: { ...sandbox.env, SHELL: "/bin/sh" } });
  await expect.poll(() => existsSync(`${sandbox.home}/pid`)).toBe(true);
  app.kill("SIGKILL");
  await expect.poll(() => isRunning(Number(readFileSync(`${sandbox.home}/pid`, "utf8")))).toBe(false);
});

test("an app that is quit while it is still starting its engine leaves no process", async () => {
  const sandbox = useSandbox();
  const script = `const children = [];
    (await import("node:diagnostics_channel")).subscribe("child_process", (child) => children.push(child.process));
    process.on("exit", () => console.log(JSON.stringify(children.map(({ pid }) => pid))));
    const host = await (await import("@pi-workbench/agent-host")).createHost();
    host.handlers["engines.warmUp"]();
    setTimeout(() => host.close().then(() => process.exit()), 100);`;
  const options = { env: sandbox.env, cwd: import.meta.dirname, encoding: "utf8" };
  const pids = JSON.parse(execFileSync(process.execPath, ["--input-type=module", "-e", script], options));
  expect(pids).not.toEqual([]);
  await expect.poll(() => pids.filter(isRunning)).toEqual([]);
});
