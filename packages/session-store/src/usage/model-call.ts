import { hash } from "node:crypto";
import { contentBlocks } from "../entries/content.ts";
import type { SessionEntry, Usage } from "../entries/types.ts";

export interface ModelCall {
  model: string;
  /** The same for every copy of the entry. Ids won't do: pi makes new ones when it upgrades a version 1 file. */
  fingerprint: number;
  amounts: [input: number, output: number, cacheRead: number, cacheWrite: number, cost: number];
}

/** pi does not record which model made a summary, or which one a tool called. */
const UNNAMED_MODEL = "tools and summaries";

const amount = (value: unknown): number => (typeof value === "number" && Number.isFinite(value) ? value : 0);

function describe(entry: SessionEntry): { model: string; usage: Usage | undefined; identity: unknown } | undefined {
  if (entry.type === "usage")
    return { model: `${entry.provider}/${entry.model}`, usage: entry.usage, identity: entry.kind };
  if (entry.type === "compaction" || entry.type === "branch_summary")
    return { model: UNNAMED_MODEL, usage: entry.usage, identity: entry.summary };
  if (entry.type !== "message") return undefined;
  const { message } = entry;
  if (message.role === "toolResult")
    return { model: UNNAMED_MODEL, usage: message.usage, identity: message.toolCallId };
  if (message.role !== "assistant") return undefined;
  const model = `${message.provider}/${message.responseModel ?? message.model}`;
  const blocks = contentBlocks(message.content).map((block) =>
    block.type === "toolCall" ? block.id : block.type === "text" ? block.text : "",
  );
  return { model, usage: message.usage, identity: `${message.timestamp} ${message.responseId ?? blocks}` };
}

export function modelCallOf(entry: SessionEntry): ModelCall | undefined {
  const { model = "", usage, identity } = describe(entry) ?? {};
  if (!usage) return undefined;
  const amounts = [usage.input, usage.output, usage.cacheRead, usage.cacheWrite, usage.cost?.total].map(
    amount,
  ) as ModelCall["amounts"];
  if (amounts.every((value) => value === 0)) return undefined;
  const digest = hash("sha1", `${entry.timestamp} ${model} ${amounts} ${identity}`);
  return { model, amounts, fingerprint: Number.parseInt(digest.slice(0, 13), 16) };
}
