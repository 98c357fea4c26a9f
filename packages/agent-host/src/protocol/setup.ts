// What the settings screen shows and changes.
import { modeSchema } from "@pi-workbench/policy/types";
import * as z from "zod";
import { toolPreset } from "./agent.ts";
import { type Diagnostic, thinkingLevel } from "./models.ts";

/** Stands for a secret on its way to a window. Sent back unchanged, it keeps the stored value. */
export const MASK = "••••••";

export const preferences = z
  .object({
    theme: z.enum(["system", "light", "dark"]),
    language: z.enum(["en", "zh-CN"]),
    sound: z.boolean(),
    notifications: z.boolean(),
    sidebarWidth: z.number().positive(),
    panelWidth: z.number().positive(),
    defaultMode: modeSchema,
    defaultToolPreset: toolPreset,
    terminalCommand: z.string(),
    /** From a command's usual keys to the user's. An empty text takes the shortcut away. */
    shortcuts: z.record(z.string(), z.string()),
  })
  .partial();
export type Preferences = z.infer<typeof preferences>;

const count = z.int("Enter a whole number.").nonnegative("Enter zero or more.");

/** By their paths in pi's settings.json. */
export const piSettings = z
  .object({
    "compaction.enabled": z.boolean(),
    "compaction.reserveTokens": count,
    "compaction.keepRecentTokens": count,
    "retry.enabled": z.boolean(),
    "retry.maxRetries": count,
    "retry.baseDelayMs": count,
    httpProxy: z.url({ protocol: /^(https?|socks5?)$/, error: "Enter a URL such as http://proxy:8080." }),
    cacheWarming: z.enum(["off", "streaming", "idle"]),
    defaultThinkingLevel: thinkingLevel,
    defaultProjectTrust: z.enum(["ask", "always", "never"]),
    externalEditor: z.string().min(1),
  })
  .partial();
export type PiSettings = z.infer<typeof piSettings>;

export interface Stored<Values> {
  values: Values;
  /** What is wrong with the file, with its line. */
  problem?: string | undefined;
}

export const endpointModel = z.object({ id: z.string().trim().min(1), contextWindow: z.int().positive().optional() });
export type EndpointModel = z.infer<typeof endpointModel>;

/** A provider in models.json that has an address of its own. */
export interface Endpoint {
  provider: string;
  url: string;
  api: string | undefined;
  models: string[];
}

export interface TrustEntry {
  folder: string;
  trusted: boolean;
  /** False for an answer that lasts until the host ends. */
  saved: boolean;
}

export const scope = z.enum(["user", "project"]);
export type Scope = z.infer<typeof scope>;

export const mcpConfig = z.looseObject({
  command: z.string().optional(),
  args: z.array(z.string()).optional(),
  env: z.record(z.string(), z.string()).optional(),
  url: z.string().optional(),
  headers: z.record(z.string(), z.string()).optional(),
  exposure: z.string().optional(),
});
export type McpConfig = z.infer<typeof mcpConfig>;

export interface McpServer {
  name: string;
  scope: Scope;
  /** As in its file, with secrets masked. */
  config: McpConfig;
  /** Names this state of the entry, so that an edit cannot overwrite a later one. */
  revision: string;
  enabled: boolean;
  /** The project changes whether or how a server of the user's is offered. */
  overridden: boolean;
  /** Null unless the server could use OAuth. */
  signedIn: boolean | null;
  /** Why pi skips it. */
  problem?: string | undefined;
}

export interface McpServers {
  servers: McpServer[];
  problems: string[];
  trusted: boolean;
}

export type McpTest =
  | { outcome: "connected"; tools: { name: string; description: string }[] }
  | { outcome: "needsSignIn" }
  | { outcome: "failed"; error: string };

export const resourceKind = z.enum(["extensions", "skills", "prompts"]);
export type ResourceKind = z.infer<typeof resourceKind>;

export interface Resource {
  kind: ResourceKind;
  path: string;
  name: string;
  description?: string | undefined;
  scope: Scope;
  /** The package that it came with, if any. */
  source: string | null;
  enabled: boolean;
  /** A skill in a folder of its own under pi's `skills`. */
  removable: boolean;
}

export interface Package {
  source: string;
  scope: Scope;
  installed: boolean;
  updatable: boolean;
  version?: string | undefined;
  description?: string | undefined;
}

export interface Resources {
  packages: Package[];
  resources: Resource[];
  problems: string[];
  trusted: boolean;
}

export interface LoadProblems {
  diagnostics: Diagnostic[];
}

export interface FoundPackage {
  name: string;
  version: string;
  description?: string | undefined;
}

export interface SkillPreview {
  /** Names the copy that was read, which is the one that gets installed. */
  id: string;
  name: string;
  text: string;
  files: string[];
}

export const inPlace = z.object({ cwd: z.string().min(1).optional() });
const source = z.string().trim().min(1).regex(/^[^-]/, "It cannot start with a dash.");

/** Work that takes a while, or asks questions. With `cwd` it is about that project. */
export const jobRequest = z.discriminatedUnion("kind", [
  inPlace.extend({ kind: z.literal("signIn"), subject: z.string(), method: z.enum(["api_key", "oauth"]) }),
  inPlace.extend({ kind: z.literal("mcpSignIn"), subject: z.string() }),
  inPlace.extend({ kind: z.enum(["install", "update", "remove"]), subject: source }),
]);
export type JobRequest = z.infer<typeof jobRequest>;

export interface JobNote {
  text?: string | undefined;
  /** A page to open. */
  url?: string;
  /** What to type there. */
  code?: string;
}

export interface JobQuestion {
  id: string;
  message: string;
  secret: boolean;
  placeholder?: string | undefined;
  options?: readonly { id: string; label: string }[] | undefined;
}

export interface JobProgress {
  notes: JobNote[];
  question: JobQuestion | null;
}

export interface Job extends JobProgress {
  id: string;
  request: JobRequest;
  status: "running" | "done" | "failed";
  error?: string;
}
