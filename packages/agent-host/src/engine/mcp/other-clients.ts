import { parse as parseToml } from "smol-toml";
import { messageOf, ProtocolError } from "../../protocol/errors.ts";
import { isObject, type JsonObject, objectIn, parseJson } from "../../storage/read-json.ts";

/** Claude and Cursor, VS Code's settings and its mcp.json, OpenCode, Codex, Zed. */
const WRAPPERS = ["mcpServers", "mcp", "servers", "mcp_servers", "context_servers"];

function parsePasted(pasted: string): unknown {
  const text = pasted.replace(/^```\w*|```$/g, "").trim();
  if (/^\s*\[mcp_servers/m.test(text)) {
    try {
      return parseToml(text);
    } catch (error) {
      throw new ProtocolError("bad_request", `Line ${Object(error).line}: ${messageOf(error).split("\n")[0]}`);
    }
  }
  // READMEs often show only the inside of the object.
  const { value, error } = parseJson(text.startsWith('"') ? `{${text}\n}` : text);
  if (error) throw new ProtocolError("bad_request", `That is neither JSON nor Codex's TOML (${error}).`);
  return value;
}

const isServer = (value: unknown): value is JsonObject =>
  ["command", "url", "serverUrl", "httpUrl"].some((key) => objectIn(value)[key] && !isObject(objectIn(value)[key]));

function serversIn(json: JsonObject): [string, JsonObject][] {
  const wrapper = WRAPPERS.find((key) => isObject(json[key]) && !isServer(json[key]));
  if (wrapper) return serversIn(objectIn(json[wrapper]));
  return Object.entries(json).filter((entry): entry is [string, JsonObject] => isServer(entry[1]));
}

function withPiVariables(server: JsonObject): JsonObject {
  const variable = (_match: string, kind: string, name: string): string =>
    `\${${kind === "input" ? name.replace(/\W/g, "_").toUpperCase() : name}}`;
  return JSON.parse(JSON.stringify(server).replace(/\$?\{(env|input):([\w.-]+)\}/g, variable));
}

function converted(server: JsonObject): JsonObject {
  const { type, command, environment, serverUrl, httpUrl, disabled, http_headers, bearer_token_env_var, ...rest } =
    server;
  const [program, ...args] = Array.isArray(command) ? command : [command];
  const bearer = bearer_token_env_var ? { Authorization: `Bearer \${${bearer_token_env_var}}` } : undefined;
  const headers = { ...objectIn(rest.headers), ...objectIn(http_headers), ...bearer };
  return withPiVariables({
    command: program,
    ...rest,
    // pi refuses SSE, and says what to do instead. It infers the other types.
    ...(type === "sse" && { type }),
    ...(args.length > 0 && { args }),
    ...(Object.keys(headers).length > 0 && { headers }),
    ...(disabled === true && { enabled: false }),
    env: rest.env ?? environment,
    url: rest.url ?? serverUrl ?? httpUrl,
  });
}

/** The servers in another client's configuration, as pi names and writes them. */
export function serversFromOtherClient(text: string): [name: string, config: JsonObject][] {
  const servers = serversIn(objectIn(parsePasted(text)));
  if (servers.length === 0)
    throw new ProtocolError("bad_request", 'No server was found. Each needs a name, and a "command" or a "url".');
  return servers.map(([name, server]) => [name.replace(/[^\w-]+/g, "-"), converted(server)]);
}
