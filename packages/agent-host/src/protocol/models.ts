import * as z from "zod";
import type { Folding } from "./table.ts";

export const thinkingLevel = z.enum(["off", "minimal", "low", "medium", "high", "xhigh", "max"]);
export type ThinkingLevel = z.infer<typeof thinkingLevel>;

export const modelRef = z.object({ provider: z.string(), id: z.string() });
export type ModelRef = z.infer<typeof modelRef>;

export interface ModelInfo extends ModelRef {
  name: string;
  contextWindow: number;
  thinkingLevels: ThinkingLevel[];
}

export interface Diagnostic {
  level: "info" | "warning" | "error";
  message: string;
}

/** What pi can use outside any project. */
export interface Catalog {
  /** Those with credentials. */
  models: ModelInfo[];
  /** Those that accept an API key. */
  providers: { id: string; name: string }[];
  defaultModel: ModelRef | null;
  defaultThinkingLevel: ThinkingLevel;
  diagnostics: Diagnostic[];
}

export type CatalogState =
  { status: "loading" } | { status: "failed"; message: string } | ({ status: "ready" } & Catalog);

export const catalogFolding: Folding<CatalogState, CatalogState> = { reduce: (_state, next) => next };
