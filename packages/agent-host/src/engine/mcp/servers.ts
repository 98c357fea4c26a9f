import { hash } from "node:crypto";
import { ProtocolError } from "../../protocol/errors.ts";
import { type McpConfig, type McpServer, type McpServers, mcpConfig, type Scope } from "../../protocol/setup.ts";
import { editJson, section } from "../../storage/edit-json.ts";
import { type JsonObject, objectIn, readJson } from "../../storage/read-json.ts";
import { isTrusted, pathIn, type SetupContext, scopeOf, scopesOf } from "../setup/context.ts";
import { isSignedIn } from "./connection.ts";
import { masked, unmasked } from "./masking.ts";
import { serversFromOtherClient } from "./other-clients.ts";
import { loadMcpConfig, validateMcpServerConfig } from "./pi-mcp.ts";

interface Saving {
  name: string;
  scope: Scope;
  config: McpConfig;
  replaces?: { name: string; revision: string } | undefined;
}

const revisionOf = (entry: unknown): string => hash("sha256", JSON.stringify(entry ?? null));

function editServers(context: SetupContext, scope: Scope, change: (servers: JsonObject) => void): Promise<void> {
  const mode = scope === "user" ? 0o600 : undefined;
  return editJson(pathIn(context, scope, "mcp.json"), (json) => change(section(json, "mcpServers")), mode);
}

/** Reading starts nothing, so a project's servers are listed whether or not it is trusted. */
export function listServers(context: SetupContext): McpServers {
  const { agentDir, cwd = agentDir } = context;
  const merged = loadMcpConfig({ agentDir, cwd, projectTrusted: context.cwd !== undefined });
  const servers: McpServer[] = [];
  const problems: string[] = [];
  for (const scope of scopesOf(context)) {
    const path = pathIn(context, scope, "mcp.json");
    const file = readJson(path);
    const errors = merged.errors.filter((error) => error.startsWith(`${path}: `));
    for (const [name, raw] of Object.entries(objectIn(file.json?.mcpServers))) {
      const entry = merged.servers.find((server) => server.name === name && server.source === path);
      const problem = errors.find((error) => error.includes(`"${name}"`))?.slice(path.length + 2);
      // What is neither in force nor wrong is an override, or was replaced by the project's.
      if (!entry && !problem) continue;
      servers.push({
        name,
        scope,
        config: mcpConfig.safeParse(masked(raw)).data ?? {},
        revision: revisionOf(raw),
        enabled: entry !== undefined && entry.config.enabled !== false,
        overridden: entry?.override !== undefined,
        signedIn: entry ? isSignedIn(context, entry) : null,
        problem: entry ? undefined : problem,
      });
    }
    const unplaced = errors.filter((error) => !servers.some(({ problem }) => problem && error.endsWith(problem)));
    problems.push(...(file.problem ? [file.problem] : unplaced));
  }
  return { servers, problems, trusted: isTrusted(context) };
}

function add(servers: JsonObject, scope: Scope, name: string, config: unknown): void {
  const invalid = validateMcpServerConfig(name, config);
  if (typeof invalid === "string") throw new ProtocolError("bad_request", invalid);
  if (scope === "project" && objectIn(config).auth)
    throw new ProtocolError("bad_request", `Server "${name}": a project's server cannot use "auth".`);
  // To pi, names that differ only in dashes and underscores are the same.
  const taken = Object.keys(servers).find((other) => other.replaceAll("-", "_") === name.replaceAll("-", "_"));
  if (taken) throw new ProtocolError("conflict", `There is a server named "${taken}" already. Nothing was changed.`);
  servers[name] = config;
}

export function saveServer(context: SetupContext, { name, scope, config, replaces }: Saving): Promise<void> {
  return editServers(context, scope, (servers) => {
    const stored = replaces && servers[replaces.name];
    if (replaces && revisionOf(stored) !== replaces.revision)
      throw new ProtocolError(
        "conflict",
        `"${replaces.name}" was changed elsewhere meanwhile. Open it again to see how.`,
      );
    if (replaces) delete servers[replaces.name];
    add(servers, scope, name, unmasked(config, stored));
  });
}

export async function importServers(context: SetupContext, { text }: { text: string }): Promise<string[]> {
  const pasted = serversFromOtherClient(text);
  await editServers(context, scopeOf(context), (servers) => {
    for (const [name, config] of pasted) add(servers, scopeOf(context), name, config);
  });
  return pasted.map(([name]) => name);
}

export function removeServer(context: SetupContext, { name, scope }: { name: string; scope: Scope }): Promise<void> {
  return editServers(context, scope, (servers) => delete servers[name]);
}

/** In a project, a server of the user's is switched by an override, as in pi's `/mcp`. */
export function enableServer(
  context: SetupContext,
  { name, enabled }: { name: string; enabled: boolean },
): Promise<void> {
  if (!listServers(context).servers.some((server) => server.name === name))
    throw new ProtocolError("not_found", `There is no MCP server named "${name}".`);
  return editServers(context, scopeOf(context), (servers) => {
    const entry = section(servers, name);
    entry.enabled = enabled && (entry.command || entry.url) ? undefined : enabled;
  });
}
