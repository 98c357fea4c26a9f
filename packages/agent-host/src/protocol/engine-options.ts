import type { ThinkingLevel } from "./models.ts";

/** How an engine builds its pi runtime. Each option mirrors a flag of pi's CLI, and all of them are JSON. */
export interface EngineOptions {
  /** Load (`true`) or ignore (`false`) every project's own resources without asking. `--approve`, `--no-approve` */
  projectTrust?: boolean;

  /** More extensions: paths, or package sources such as `npm:name`. `--extension` */
  extensions?: string[];
  /** Extensions that are part of the host program, by name: the URLs of modules whose default export is a factory. */
  bundled?: Record<string, string>;
  /** `--skill` */
  skills?: string[];
  /** `--prompt-template` */
  promptTemplates?: string[];
  /** `--theme` */
  themes?: string[];
  /** Files to add to the context, after the AGENTS.md files that pi finds. */
  contextFiles?: string[];
  /** Kinds of resource not to discover. Those named above still load. `--no-extensions` and its siblings */
  disable?: ("extensions" | "skills" | "promptTemplates" | "themes" | "contextFiles")[];
  /** Which of pi's own extensions to leave out. `--no-mcp` */
  disableBuiltins?: ("mcp" | "codemode" | "tool-search" | "llama.cpp")[];
  /** Values for flags that extensions register. */
  extensionFlags?: Record<string, boolean | string>;
  /** Replaces the system prompt: text, or the path of a file. `--system-prompt` */
  systemPrompt?: string;
  /** `--append-system-prompt` */
  appendSystemPrompt?: string[];

  /** A pattern such as `sonnet`, `openai/gpt-5` or `sonnet:high`. `--model` */
  model?: string;
  /** Patterns for the models in scope. Default: pi's `enabledModels` setting. `--models` */
  models?: string[];
  /** `--thinking` */
  thinkingLevel?: ThinkingLevel;
  /** A key for the provider of `model` or `models`, kept in memory only. `--api-key` */
  apiKey?: string;
  /** The limit on loading models and their credentials. Default: 15,000. */
  modelStartupTimeoutMs?: number;

  /** Names or patterns to allow, or `+name` and `-name` changes to the default. `--tools` */
  tools?: string[];
  /** `--exclude-tools` */
  excludeTools?: string[];
  /** `--no-tools`, `--no-builtin-tools` */
  noTools?: "all" | "builtin";

  /** Used where `HTTP_PROXY` and `HTTPS_PROXY` are unset. Default: pi's `httpProxy` setting. */
  httpProxy?: string;
  /** How long a model's connection may stay silent; 0 for ever. Default: pi's `httpIdleTimeoutMs` setting. */
  httpIdleTimeoutMs?: number;
}
