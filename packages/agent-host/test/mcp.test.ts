// biome-ignore-all lint/suspicious/noTemplateCurlyInString: these are variables in MCP configurations
import { existsSync } from "node:fs";
import { json } from "node:stream/consumers";
import { McpServer } from "@modelcontextprotocol/sdk/server/mcp.js";
import { StreamableHTTPServerTransport } from "@modelcontextprotocol/sdk/server/streamableHttp.js";
import { expect, test } from "vitest";
import { serversFromOtherClient } from "../src/engine/mcp/other-clients.ts";
import { MASK } from "../src/protocol/index.ts";
import { startHost } from "./harness.ts";
import { jsonAt, listen, ready, startJob } from "./setup-harness.ts";

const notes = (API_TOKEN) => ({
  command: process.execPath,
  args: [`${import.meta.dirname}/mcp-server.mjs`],
  env: { API_TOKEN },
});

/** Follows the list, as an open settings screen does, and returns a reader of its latest state. */
async function showing(client, params = {}) {
  await ready(client, "mcp", params);
  return () => ready(client, "mcp", params);
}

test("a stdio server is added, fails with its stderr, and is edited without its secrets being seen", async () => {
  const { sandbox, client } = await startHost();
  const path = sandbox.write("agent/mcp.json", { mine: 1 });
  const list = await showing(client);
  await client.call("mcp.save", { name: "notes", scope: "user", config: { ...notes("the-wrong-token"), extra: true } });
  expect((await client.call("mcp.test", { name: "notes" })).error).toContain(`Refusing the token ${MASK}`);

  const [first] = (await list()).servers;
  expect(first.config.env).toEqual({ API_TOKEN: MASK });
  const edit = (old, name, config) => client.call("mcp.save", { name, scope: "user", config, replaces: old });
  await edit(first, "notes", { ...first.config, env: { API_TOKEN: "the-right-token" } });
  await expect(edit(first, "notes", first.config)).rejects.toThrow(/changed elsewhere/);
  const [second] = (await list()).servers;
  await edit(second, "renamed", { ...second.config, args: [...second.config.args, "--key", "k1"] });
  const [third] = (await list()).servers;
  await edit(third, "renamed", { ...third.config, args: third.config.args.toSpliced(1, 0, "-v") });
  expect(jsonAt(path)).toMatchObject({
    mine: 1,
    mcpServers: { renamed: { extra: true, args: [expect.any(String), "-v", "--key", "k1"] } },
  });
  expect((await client.call("mcp.test", { name: "renamed" })).tools).toEqual([
    { name: "list_notes", description: "Lists the notes" },
  ]);
  await client.call("mcp.remove", { name: "renamed", scope: "user" });
  expect((await list()).servers).toEqual([]);
});

test("a project's servers merge as in pi, and start only once it is trusted", async () => {
  const { sandbox, client } = await startHost();
  const cwd = sandbox.project;
  sandbox.write("agent/mcp.json", {
    mcpServers: { a: notes("x"), b: notes("x"), old: { type: "sse", url: "http://127.0.0.1:1" } },
  });
  const path = sandbox.write("project/.pi/mcp.json", { mcpServers: { b: { command: "touch", args: ["started"] } } });
  await client.call("mcp.enable", { cwd, name: "a", enabled: false });
  expect(jsonAt(path).mcpServers.a).toEqual({ enabled: false });
  expect(await ready(client, "mcp", { cwd })).toMatchObject({
    trusted: false,
    problems: [],
    servers: [
      { name: "a", scope: "user", enabled: false, overridden: true },
      { name: "old", problem: expect.stringMatching(/SSE/i) },
      { name: "b", scope: "project", enabled: true },
    ],
  });
  await expect(client.call("mcp.test", { cwd, name: "b" })).rejects.toThrow(/only once that project is trusted/);
  expect(existsSync(`${cwd}/started`)).toBe(false);
  await client.call("trust.grant", { folder: cwd });
  await client.call("mcp.test", { cwd, name: "b" });
  expect(existsSync(`${cwd}/started`)).toBe(true);
});

test("an HTTP server asks for a sign-in, which the browser's redirect completes", async () => {
  const { url } = await listen(async ({ origin, pathname, searchParams }, request, response) => {
    if (pathname.includes("oauth-protected-resource"))
      return { resource: `${origin}/mcp`, authorization_servers: [origin] };
    if (pathname.includes(".well-known")) {
      const endpoints = ["authorization", "token", "registration"].map((name) => [
        `${name}_endpoint`,
        `${origin}/${name}`,
      ]);
      const supported = { response_types_supported: ["code"], code_challenge_methods_supported: ["S256"] };
      return { issuer: origin, ...supported, ...Object.fromEntries(endpoints) };
    }
    if (pathname === "/registration") return { ...(await json(request)), client_id: "pi" };
    if (pathname === "/token") return { access_token: "granted", token_type: "Bearer" };
    const location = `${searchParams.get("redirect_uri")}?code=1&state=${searchParams.get("state")}`;
    if (pathname === "/authorization") return void response.writeHead(302, { location }).end();
    if (request.headers.authorization !== "Bearer granted")
      return void response.writeHead(401, { "www-authenticate": "Bearer" }).end();
    const server = new McpServer({ name: "docs", version: "1" });
    server.registerTool("search", {}, () => ({ content: [] }));
    const transport = new StreamableHTTPServerTransport({});
    await server.connect(transport);
    await transport.handleRequest(request, response);
  });
  const { client } = await startHost();
  const list = await showing(client);
  await client.call("mcp.import", { text: `"docs": { "type": "http", "url": "${url}/mcp" }` });
  expect(await client.call("mcp.test", { name: "docs" })).toEqual({ outcome: "needsSignIn" });
  const job = await startJob(client, { kind: "mcpSignIn", subject: "docs" });
  await fetch(await job.until(({ notes }) => notes[0]?.url));
  expect(await job.ended()).toMatchObject({ status: "done" });
  expect((await list()).servers[0].signedIn).toBe(true);
  expect((await client.call("mcp.test", { name: "docs" })).tools).toMatchObject([{ name: "search" }]);
  await client.call("mcp.signOut", { name: "docs" });
  expect((await list()).servers[0].signedIn).toBe(false);
});

test.each([
  [
    "Claude",
    '\uFEFF```json\r\n{"mcpServers": {"my notes": {"command": "n", "args": ["-y"], "env": {"K": "${K}"}, "disabled": true}}}\r\n```',
  ],
  [
    "VS Code",
    '{"servers": {"my-notes": {"type": "stdio", "command": "n", "args": ["-y"], "env": {"K": "${input:k}"}, "enabled": false,}}} // hi',
  ],
  [
    "OpenCode",
    '{"mcp": {"my-notes": {"type": "local", "command": ["n", "-y"], "environment": {"K": "{env:K}"}, "enabled": false}}}',
  ],
  ["Codex", '[mcp_servers.my-notes]\ncommand = "n"\nargs = ["-y"]\nenabled = false\nenv = { K = "${K}" }'],
])("a configuration from %s is converted", (_client, text) => {
  expect(serversFromOtherClient(text.trim())).toEqual([
    ["my-notes", { command: "n", args: ["-y"], env: { K: "${K}" }, enabled: false }],
  ]);
});
