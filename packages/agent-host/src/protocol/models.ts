import * as z from "zod";

export const thinkingLevel = z.enum(["off", "minimal", "low", "medium", "high", "xhigh", "max"]);
export type ThinkingLevel = z.infer<typeof thinkingLevel>;

export const modelRef = z.object({ provider: z.string(), id: z.string() });
export type ModelRef = z.infer<typeof modelRef>;

export interface ModelInfo extends ModelRef {
  name: string;
  contextWindow: number;
  thinkingLevels: ThinkingLevel[];
  /** Dollars for a million tokens. */
  price: { input: number; output: number };
}

export const modelKey = ({ provider, id }: ModelRef): string => `${provider}/${id}`;

/** A provider, and how pi gets its credential. The credential itself is never here. */
export interface Account {
  id: string;
  name: string;
  methods: ("oauth" | "api_key")[];
  /** False with a `source` if that gives nothing, as when a key's command fails. */
  usable: boolean;
  source: "oauth" | "api_key" | "environment" | "models.json" | "command" | "extension" | "option" | null;
  /** Such as the name of the variable. */
  detail?: string | undefined;
  fromExtension: boolean;
}

export interface Diagnostic {
  level: "info" | "warning" | "error";
  message: string;
}

/** What pi can use outside any project. */
export interface Catalog {
  /** Those with credentials. */
  models: ModelInfo[];
  accounts: Account[];
  /** The patterns of pi's `enabledModels`, each with the models that it matches, as `provider/id`. */
  favourites: { pattern: string; models: string[] }[];
  /** It is not among `models` if the user's default has become unavailable. */
  defaultModel: ModelRef | null;
  defaultThinkingLevel: ThinkingLevel;
  diagnostics: Diagnostic[];
}

export type Loaded<T> = { status: "loading" } | { status: "failed"; message: string } | ({ status: "ready" } & T);

export type CatalogState = Loaded<Catalog>;
