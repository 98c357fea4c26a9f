// A user's machine: a home with a model, and a project that npm installs into.
import { exec, execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { promisify } from "node:util";
import { startScriptedModel } from "@pi-workbench/agent-host/scripted-model";
import { onTestFinished } from "vitest";
import { createSandbox } from "../../test-support/sandbox.ts";
import { assistant, sessionText, user } from "../../test-support/sessions.ts";
import { startRegistry } from "./registry.ts";

export const root = join(import.meta.dirname, "../..");
export const INSTALL_TIMEOUT_MS = 600_000;

/** Runs each command that the prompt has in backticks, and then reports their results. */
function script({ prompt, toolResults }) {
  const commands = [...prompt.matchAll(/`(.+?)`/g)].map(([, command]) => ({ name: "bash", arguments: { command } }));
  if (toolResults.length > 0) return { text: `Results: ${toolResults.join(" ")}` };
  return commands.length > 0 ? { toolCalls: commands } : { text: `You said: ${prompt}` };
}

const withOutput = (error) => Promise.reject(new Error(`${error.message}\n${error.stdout}`));

export async function createOutside() {
  const sandbox = createSandbox();
  const model = await startScriptedModel(script);
  await model.install(sandbox.agentDir);
  const usage = { input: 1000, output: 500, cacheRead: 0, cacheWrite: 0, totalTokens: 1500, cost: { total: 1.25 } };
  const drafts = [user("Why does the rate limit need a retry?"), assistant("It passes.", { usage, model: "large" })];
  sandbox.write("agent/sessions/p/s1.jsonl", sessionText(drafts, { cwd: sandbox.project }));
  sandbox.write("project/package.json", { type: "module", scripts: { test: "echo 3 tests passed" } });

  const options = { cwd: sandbox.project, env: { ...sandbox.env, npm_config_update_notifier: "false" } };
  const shell = (command: string, cwd = sandbox.project) =>
    promisify(exec)(command, { ...options, cwd }).catch(withOutput);
  return {
    ...sandbox,
    shell,
    node: (args: string[], more = {}) =>
      promisify(execFile)(process.execPath, args, { ...options, ...more }).catch(withOutput),

    /** `pack` makes a command that writes tarballs to a folder. They are installed together with `others`. */
    async install(pack: (folder: string) => string, ...others: string[]) {
      const folder = join(sandbox.home, "tarballs");
      await shell(pack(`"${folder}"`), root);
      const tarballs = readdirSync(folder).map((name) => join(folder, name));
      await using registry = await startRegistry();
      const flags = `--registry ${registry.url} --ignore-scripts --no-audit --no-fund --loglevel error`;
      await shell(`npm install ${flags} ${[...tarballs, ...others].map((spec) => `"${spec}"`).join(" ")}`);
    },

    /** Starts a Node program for the rest of the test, and resolves to the link that it prints. */
    async serve(...args: string[]) {
      const child = spawn(process.execPath, args, { ...options, stdio: ["ignore", "pipe", "inherit"] });
      const exited = once(child, "exit");
      onTestFinished(async () => {
        child.kill("SIGINT");
        await exited;
      });
      const failed = exited.then(([code]) => Promise.reject(new Error(`${args.join(" ")} ended with ${code}`)));
      const [line] = await Promise.race([once(createInterface(child.stdout), "line"), failed]);
      return line.match(/http:\S+/)[0];
    },

    async [Symbol.asyncDispose]() {
      await model.close();
      sandbox.remove();
    },
  };
}
