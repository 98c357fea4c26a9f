// The parts of pi's MCP extension that `pi mcp` is made of.
import type { LoadedMcpConfig, McpServerEntry } from "@earendil-works/pi-coding-agent";
import { piModule } from "../../processes/pi-files.ts";

export interface Connection {
  state: string;
  error: string | undefined;
  tools: { name: string; description?: string }[];
  challenge: unknown;
  oauthUrl: string | undefined;
  oauthSettings(): unknown;
  getClient(): Promise<unknown>;
  close(): Promise<void>;
}

export interface Credentials {
  forServer(name: string, url: string): unknown;
  tokens(name: string, url: string): unknown;
  remove(name: string, url: string): boolean;
}

interface Runtime {
  McpOAuthCredentialStore: new (backend: unknown, lockDir: string) => Credentials;
  McpServerConnection: new (options: {
    entry: McpServerEntry;
    cwd: string;
    createTransport: unknown;
    credentials: Credentials;
    providerToken(provider: string): Promise<string | undefined>;
    onTools(): void;
  }) => Connection;
  createDefaultTransport: unknown;
  signInMcpServer(options: {
    serverUrl: string;
    store: unknown;
    settings: unknown;
    challenge: unknown;
    prompt: {
      showAuthorizationUrl(url: URL): void;
      promptForRedirectUrl(signal: AbortSignal): Promise<string | undefined>;
    };
    signal: AbortSignal;
  }): Promise<void>;
}

export const mcpRuntime = (): Runtime => piModule("extensions/mcp/runtime.js");

export const { loadMcpConfig } = piModule<{
  loadMcpConfig(options: { agentDir: string; cwd: string; projectTrusted: boolean }): LoadedMcpConfig;
}>("extensions/mcp/config.js");

/** Returns a text if the entry is invalid. */
export const { validateMcpServerConfig } = piModule<{
  validateMcpServerConfig(name: string, config: unknown): string | object;
}>("core/mcp-servers.js");

export const { FileAuthStorageBackend } = piModule<{ FileAuthStorageBackend: new (path: string) => unknown }>(
  "core/auth-storage.js",
);
