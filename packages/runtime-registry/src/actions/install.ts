import { existsSync, readFileSync } from "node:fs";
import { copyFile, mkdir, rename, rm, writeFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { join } from "node:path";
import { attempt } from "../paths.ts";

export type ExtensionStatus = "installed" | "outdated" | "missing";

/** The extension as one file with no dependencies, for `pi -e`. */
export const extensionPath = (): string =>
  createRequire(import.meta.url).resolve("@pi-workbench/runtime-registry/extension");

const folderIn = (agentDir: string): string => join(agentDir, "extensions", "pi-workbench-runtime");

export function extensionStatus(agentDir: string): ExtensionStatus {
  const copy = join(folderIn(agentDir), "index.js");
  if (existsSync(copy)) return readFileSync(copy).equals(readFileSync(extensionPath())) ? "installed" : "outdated";
  const packages = attempt(() => JSON.parse(readFileSync(join(agentDir, "settings.json"), "utf8").trim()).packages);
  return /runtime-registry/.test(JSON.stringify(packages ?? [])) ? "installed" : "missing";
}

/** Copies it, so that it keeps working if this package moves. A pi that is running picks it up at `/reload`. */
export async function installExtension(agentDir: string): Promise<void> {
  const folder = folderIn(agentDir);
  await mkdir(folder, { recursive: true });
  // Declared a module, it is imported as it is. Otherwise pi would compile it at each start.
  await writeFile(join(folder, "package.json"), '{ "type": "module" }\n');
  const temporary = join(folder, `${crypto.randomUUID()}.tmp`);
  await copyFile(extensionPath(), temporary);
  await rename(temporary, join(folder, "index.js"));
}

export const removeExtension = (agentDir: string): Promise<void> =>
  rm(folderIn(agentDir), { recursive: true, force: true });
