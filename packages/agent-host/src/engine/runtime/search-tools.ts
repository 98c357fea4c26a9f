// pi's grep and find download `rg` and `fd`, without a checksum, when they are missing. These stand in first.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { constants, existsSync } from "node:fs";
import { copyFile, mkdir } from "node:fs/promises";
import { basename, join, matchesGlob } from "node:path";
import { createInterface } from "node:readline";
import { createFindToolDefinition, type ExtensionFactory, type ToolDefinition } from "@earendil-works/pi-coding-agent";
import { rgPath } from "@vscode/ripgrep";
import which from "which";

function piWouldFind(agentDir: string, ...names: string[]): boolean {
  return names.some(
    (name) => which.sync(name, { nothrow: true, path: join(agentDir, "bin") }) ?? which.sync(name, { nothrow: true }),
  );
}

/** Puts our ripgrep where pi would download its own, the first time that grep is called. */
export function supplyRipgrep(agentDir: string): ExtensionFactory {
  return (pi) => {
    pi.on("tool_call", async ({ toolName }) => {
      if (toolName !== "grep" || piWouldFind(agentDir, "rg")) return;
      await mkdir(join(agentDir, "bin"), { recursive: true });
      await copyFile(rgPath, join(agentDir, "bin", basename(rgPath)), constants.COPYFILE_FICLONE);
    });
  };
}

/** Matching is ours because ripgrep's own `--glob` overrides .gitignore. */
async function findFiles(pattern: string, cwd: string, { limit }: { limit: number }): Promise<string[]> {
  const args = ["--no-config", "--files", "--hidden", "--no-require-git", "--glob=!.git"];
  const rg = spawn(rgPath, args, { cwd, stdio: ["ignore", "pipe", "ignore"] });
  await once(rg, "spawn");
  const glob = pattern.includes("/") ? pattern.replace(/^\.\//, "") : `**/${pattern}`;
  // matchesGlob's wildcards skip names that start with a dot, and fd's don't.
  const undot = (path: string): string => path.replace(/(^|[\\/])\./g, "$1\uE000.");
  const found: string[] = [];
  for await (const path of createInterface({ input: rg.stdout })) {
    if (matchesGlob(undot(path), undot(glob)) && found.push(join(cwd, path)) > limit) break;
  }
  rg.kill();
  return found;
}

/** pi's find on ripgrep, if there is no `fd`. Like the built-in, it is off until a tool list names it. */
export function findStandIn(agentDir: string, cwd: string): ToolDefinition[] {
  if (piWouldFind(agentDir, "fd", "fdfind")) return [];
  const tool = createFindToolDefinition(cwd, { operations: { exists: existsSync, glob: findFiles } });
  return [{ ...tool, defaultActive: false } as unknown as ToolDefinition];
}
