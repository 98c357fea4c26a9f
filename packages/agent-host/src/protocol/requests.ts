import type { Removal } from "@pi-workbench/policy/types";
import * as z from "zod";
import type { Rule } from "./agent.ts";

export interface ApprovalRequest {
  kind: "approval";
  id: string;
  toolCallId: string;
  toolName: string;
  input: Record<string, unknown>;
  /** False for a tool from an extension or an MCP server, whatever its name. */
  builtin: boolean;
  /** The name of the subagent that made the call, if one did. */
  agent?: string;
  /** The command removes files that the agent did not make, or that are only known once it runs. */
  removal?: Removal;
  /** For edit and write: the change as a unified diff, before it is applied. */
  patch?: string;
  /** The file changed after the user allowed this call, so it is asked again. */
  changed?: true;
  /** What an answer with `remember` would allow from now on. Empty if the call can only be allowed once. */
  rules: Rule[];
}

export interface TrustRequest {
  kind: "trust";
  id: string;
  folder: string;
  parentFolder: string | null;
}

/** A question from an extension. */
export interface DialogRequest {
  kind: "dialog";
  id: string;
  style: "select" | "confirm" | "input" | "editor";
  title: string;
  /** The message of a confirm, the placeholder of an input, or the first text of an editor. */
  text?: string;
  options?: string[];
}

/** An extension's `custom()` component. It takes keys until it ends itself; an answer cancels it. */
export interface CustomRequest {
  kind: "custom";
  id: string;
  /** Its key in `extensionUi.screens`. */
  screen: string;
  /** What it waits for, if the extension says. */
  title?: string;
}

export type UserRequest = ApprovalRequest | TrustRequest | DialogRequest | CustomRequest;

export const answer = z.discriminatedUnion("kind", [
  z.object({
    kind: z.literal("approval"),
    allow: z.boolean(),
    reason: z.string().optional(),
    remember: z.enum(["session", "project"]).optional(),
  }),
  z.object({ kind: z.literal("trust"), choice: z.enum(["once", "always", "parent", "no"]) }),
  z.object({ kind: z.literal("dialog"), value: z.union([z.string(), z.boolean(), z.null()]) }),
  z.object({ kind: z.literal("custom") }),
]);

export type Answer = z.infer<typeof answer>;
