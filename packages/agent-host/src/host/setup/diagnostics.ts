import { execFile } from "node:child_process";
import { readFile } from "node:fs/promises";
import { homedir, release, type } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { piFile } from "../../processes/pi-files.ts";
import type { CatalogState } from "../../protocol/models.ts";
import { readJson } from "../../storage/read-json.ts";

const TOOLS = { git: "--version", tmux: "-V", npm: "--version" };
const VARIABLES = /^(PATH|SHELL|PI_OFFLINE|(HTTPS?|NO)_PROXY)$/i;
const FILES = ["settings.json", "models.json", "auth.json", "mcp.json", "trust.json"];
const LOG_LINES = 40;

async function versionOf([tool, flag]: [string, string], env: NodeJS.ProcessEnv): Promise<string> {
  const options = { env, cwd: homedir(), timeout: 5000, shell: process.platform === "win32" };
  const { stdout } = await promisify(execFile)(tool, [flag], options).catch(() => ({ stdout: "not found" }));
  return `${tool}: ${stdout.trim()}`;
}

async function tailOf(path: string): Promise<string[]> {
  return (await readFile(path, "utf8").catch(() => "")).split("\n").filter(Boolean).slice(-LOG_LINES);
}

function catalogLines(catalog: CatalogState): string[] {
  if (catalog.status !== "ready") return [catalog.status === "failed" ? catalog.message : "not listed yet"];
  return [
    `${catalog.models.length} models`,
    ...catalog.accounts.flatMap(({ id, source, usable }) =>
      source ? `${id}: ${source}${usable ? "" : ", not usable"}` : [],
    ),
    ...catalog.diagnostics.map(({ level, message }) => `${level}: ${message}`),
  ];
}

/** For a bug report. The caller hides the secrets. */
export async function diagnosticsText(
  agentDir: string,
  env: NodeJS.ProcessEnv,
  catalog: CatalogState,
  log: string[],
  otherLogs: Record<string, string> = {},
): Promise<string> {
  const { node, electron } = process.versions;
  const parts = {
    Versions: [
      `pi: ${readJson(piFile("../package.json")).json?.version}`,
      `Node: ${node}${electron ? `, in Electron ${electron}` : ""}`,
      `System: ${type()} ${release()} ${process.arch}`,
      ...(await Promise.all(Object.entries(TOOLS).map((tool) => versionOf(tool, env)))),
    ],
    Environment: [
      `pi's folder: ${agentDir}`,
      ...Object.entries(env).flatMap(([name, value]) => (VARIABLES.test(name) ? `${name}=${value}` : [])),
    ],
    Files: FILES.map((name) => readJson(join(agentDir, name))).map(
      ({ text, problem }, index) => problem ?? `${FILES[index]}: ${text ? "sound" : "absent"}`,
    ),
    "Models and accounts": catalogLines(catalog),
    "Engines and set-up": log,
    "mcp.log": await tailOf(join(agentDir, "mcp.log")),
    ...Object.fromEntries(Object.entries(otherLogs).map(([title, text]) => [title, [text.trim()]])),
  };
  return Object.entries(parts)
    .map(([title, lines]) => `## ${title}\n${lines.join("\n") || "nothing"}`)
    .join("\n\n");
}
