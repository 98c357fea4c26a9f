import { mkdir, mkdtemp, realpath, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createHost } from "@pi-workbench/agent-host";
import { startScriptedModel } from "@pi-workbench/agent-host/scripted-model";
import { bundledExtensions } from "../backend/bundled.ts";
import type { Workspace } from "../backend/open-host.ts";
import { SAMPLE_FILES } from "./sample-project.ts";
import { DEMO_PROMPT, demoScript } from "./script.ts";

/** The real host, engine and tools, on a project and an agent folder that are deleted afterwards. */
export async function startDemo(): Promise<Workspace> {
  const root = await realpath(await mkdtemp(join(tmpdir(), "pi-workbench-demo-")));
  const [agentDir, folder] = [join(root, "agent"), join(root, "split-the-bill")];
  await mkdir(folder);
  for (const [name, content] of Object.entries(SAMPLE_FILES)) await writeFile(join(folder, name), content);

  const model = await startScriptedModel(demoScript, [{ id: "demo", name: "Scripted demo model" }]);
  await model.install(agentDir);
  const { PI_CODING_AGENT_SESSION_DIR: _usersOwn, ...inherited } = process.env;
  const noProxy = [inherited.no_proxy ?? inherited.NO_PROXY, "127.0.0.1"].filter(Boolean).join(",");
  const env = { ...inherited, PI_OFFLINE: "1", no_proxy: noProxy };
  // Named, so that a key in the user's environment cannot make a paid model the default.
  const host = await createHost({ agentDir, env, engine: { model: "scripted/demo", bundled: bundledExtensions() } });

  async function close(): Promise<void> {
    await host.close();
    await model.close();
    await rm(root, { recursive: true, force: true });
  }
  return { host, demo: { folder, prompt: DEMO_PROMPT }, close };
}
