import type { McpServerEntry } from "@earendil-works/pi-coding-agent";
import { messageOf, ProtocolError } from "../../protocol/errors.ts";
import type { McpTest } from "../../protocol/setup.ts";
import { applyHttpSettings } from "../runtime/http.ts";
import { isTrusted, pathIn, readSettings, type SetupContext, withServices } from "../setup/context.ts";
import type { JobFeed } from "../setup/job-feed.ts";
import { type Connection, type Credentials, FileAuthStorageBackend, loadMcpConfig, mcpRuntime } from "./pi-mcp.ts";

const PASTE = "If the browser cannot reach this machine, paste the address that it was sent to.";

function credentialsOf(context: SetupContext): Credentials {
  const backend = new FileAuthStorageBackend(pathIn(context, "user", "mcp-auth.json"));
  return new (mcpRuntime().McpOAuthCredentialStore)(backend, context.agentDir);
}

/** Nothing starts before `getClient`. */
function connectionTo(context: SetupContext, entry: McpServerEntry): Connection {
  const { McpServerConnection, createDefaultTransport } = mcpRuntime();
  return new McpServerConnection({
    entry,
    cwd: context.cwd ?? context.agentDir,
    createTransport: createDefaultTransport,
    credentials: credentialsOf(context),
    providerToken: (provider) =>
      withServices(
        { ...context, cwd: undefined },
        async ({ modelRuntime }) => (await modelRuntime.getAuth(provider))?.auth.apiKey,
      ),
    onTools() {},
  });
}

export function isSignedIn(context: SetupContext, entry: McpServerEntry): boolean | null {
  const url = "url" in entry.config && connectionTo(context, entry).oauthUrl;
  return url ? credentialsOf(context).tokens(entry.name, url) !== undefined : null;
}

async function withConnection<T>(
  context: SetupContext,
  name: string,
  use: (connection: Connection) => Promise<T>,
): Promise<T> {
  const { agentDir, cwd = agentDir, signal } = context;
  const find = (projectTrusted: boolean): McpServerEntry | undefined =>
    loadMcpConfig({ agentDir, cwd, projectTrusted }).servers.find((server) => server.name === name);
  const entry = find(context.cwd !== undefined);
  if (!entry) throw new ProtocolError("not_found", `There is no valid MCP server named "${name}".`);
  if (entry.scope === "project" && !isTrusted(context))
    throw new ProtocolError("failed", `"${name}" belongs to ${cwd}, and starts only once that project is trusted.`);
  applyHttpSettings(context, readSettings(context));
  const connection = connectionTo(context, entry);
  signal.addEventListener("abort", () => void connection.close());
  try {
    return await use(connection);
  } finally {
    await connection.close();
  }
}

async function connect(connection: Connection): Promise<McpTest> {
  try {
    await connection.getClient();
    return {
      outcome: "connected",
      tools: connection.tools.map(({ name, description = "" }) => ({ name, description })),
    };
  } catch (error) {
    if (connection.state === "needs-auth" && connection.oauthUrl) return { outcome: "needsSignIn" };
    // pi's record of the error ends with the server's stderr.
    return { outcome: "failed", error: connection.error ?? messageOf(error) };
  }
}

export function testServer(context: SetupContext, { name }: { name: string }): Promise<McpTest> {
  return withConnection(context, name, connect);
}

export function signInToServer(context: SetupContext, name: string, job: JobFeed): Promise<void> {
  return withConnection(context, name, async (connection) => {
    // Connecting first records the server's challenge, which names the scope.
    const test = await connect(connection);
    if (test.outcome === "failed") throw new Error(test.error);
    const serverUrl = connection.oauthUrl;
    if (test.outcome === "connected" || !serverUrl) throw new Error(`"${name}" works without signing in.`);
    await mcpRuntime().signInMcpServer({
      serverUrl,
      store: credentialsOf(context).forServer(name, serverUrl),
      settings: connection.oauthSettings(),
      challenge: connection.challenge,
      prompt: {
        showAuthorizationUrl: ({ href }) => job.note({ url: href }),
        promptForRedirectUrl: (signal) => job.ask({ message: PASTE, secret: false }, signal).catch(() => undefined),
      },
      signal: context.signal,
    });
  });
}

export function signOutOfServer(context: SetupContext, { name }: { name: string }): Promise<void> {
  return withConnection(context, name, async ({ oauthUrl }) => {
    if (oauthUrl) credentialsOf(context).remove(name, oauthUrl);
  });
}
