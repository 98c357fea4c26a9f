import { closeSync, mkdirSync, openSync, utimesSync, writeSync } from "node:fs";
import { join } from "node:path";
import { Random } from "./random.ts";

export interface SessionPlan {
  seed: number;
  cwd: string;
  folder: string;
  bytes: number;
  /** When it was last active. */
  end: number;
  name?: string;
}

export interface WrittenSession {
  id: string;
  path: string;
  bytes: number;
  name: string | undefined;
  /** The words that end its first prompt and its last reply, which stand nowhere else. */
  firstPrompt: string;
  lastReply: string;
}

const MODELS = [
  ["anthropic", "claude-sonnet-4-5"],
  ["openai", "gpt-5.1-codex"],
  ["anthropic", "claude-opus-4-5"],
  ["deepseek", "deepseek-v4-pro"],
] as const;
const MS_PER_BYTE = 1;

// Tool output and signatures are cut from a pool: nothing reads their words, and making them up would take minutes.
const POOL = new Random(0).code(2_000_000);
const SIGNATURES = Buffer.from(POOL).toString("base64");

function cut(pool: string, random: Random, length: number): string {
  const start = random.below(pool.length / 2);
  return pool.slice(start, start + length);
}

function toolUse(random: Random): { name: string; input: object; output: string; details?: object } {
  const roll = random.next();
  const output = (median: number): string => cut(POOL, random, Math.min(50_000, random.logNormal(median, 1.6)));
  if (roll < 0.45)
    return { name: "bash", input: { command: `rg -n ${random.word()} ${random.path()}` }, output: output(620) };
  if (roll < 0.75) return { name: "read", input: { path: random.path() }, output: output(2300) };
  const [oldText = "", newText = ""] = [0, 1].map(() => cut(POOL, random, random.logNormal(220, 0.9)));
  const numbered = (sign: string, text: string): string[] =>
    text.split("\n").map((line, index) => `${sign}${index + 10} ${line}`);
  const details = { diff: [...numbered("-", oldText), ...numbered("+", newText)].join("\n") };
  return {
    name: "edit",
    input: { path: random.path(), edits: [{ oldText, newText }] },
    output: "Successfully replaced 1 block(s).",
    details,
  };
}

/** Writes one session with pi's key order, and with sizes that follow those of real files. */
export function writeSession({ seed, cwd, folder, bytes: target, end, name: title }: SessionPlan): WrittenSession {
  const random = new Random(seed);
  const id = [8, 4, 4, 4, 12].map((digits) => random.hex(digits)).join("-");
  const start = end - target * MS_PER_BYTE;
  const path = join(folder, `${new Date(start).toISOString().replace(/[:.]/g, "-")}_${id}.jsonl`);
  const [provider, model] = MODELS[Math.floor(random.next() ** 2 * MODELS.length)] ?? MODELS[0];
  mkdirSync(folder, { recursive: true });
  const file = openSync(path, "w");
  let bytes = 0;
  let count = 0;
  let parentId: string | null = null;
  const now = (): number => start + bytes * MS_PER_BYTE;
  const writeLine = (line: object): void => {
    bytes += writeSync(file, `${JSON.stringify(line)}\n`);
  };
  const append = (type: string, fields: object): void => {
    const entryId = (Math.imul(seed + ++count, 2654435761) >>> 0).toString(16).padStart(8, "0");
    writeLine({ type, id: entryId, parentId, timestamp: new Date(now()).toISOString(), ...fields });
    parentId = entryId;
  };
  const reply = (content: object[], stopReason: string): void => {
    const [input, output, cacheRead] = [
      random.logNormal(300, 1),
      random.logNormal(200, 1),
      random.logNormal(30_000, 0.6),
    ];
    const cost = { input: input * 3e-6, output: output * 15e-6, cacheRead: cacheRead * 3e-7, cacheWrite: 0 };
    const usage = {
      input,
      output,
      cacheRead,
      cacheWrite: 0,
      totalTokens: input + output + cacheRead,
      cost: { ...cost, total: cost.input + cost.output + cost.cacheRead },
    };
    append("message", {
      message: {
        role: "assistant",
        content,
        api: "anthropic-messages",
        provider,
        model,
        usage,
        stopReason,
        timestamp: now(),
      },
    });
  };

  writeLine({ type: "session", version: 3, id, timestamp: new Date(start).toISOString(), cwd });
  append("model_change", { provider, modelId: model });
  let [firstPrompt, lastReply] = ["", ""];
  while (bytes < target) {
    const marker = `turn${random.hex(8)}`;
    const prompt = `${random.prose(title && !firstPrompt ? 200 : random.logNormal(110, 1))} ${marker}`;
    firstPrompt ||= marker;
    append("message", { message: { role: "user", content: [{ type: "text", text: prompt }], timestamp: now() } });
    for (let steps = random.logNormal(4, 0.9); steps > 0 && bytes < target; steps--) {
      const { name, input, output, details } = toolUse(random);
      const toolCallId = `toolu_${random.hex(16)}`;
      const thinking = {
        type: "thinking",
        thinking: cut(POOL, random, random.logNormal(350, 1.1)),
        thinkingSignature: cut(SIGNATURES, random, random.logNormal(750, 0.9)),
      };
      const remark = { type: "text", text: random.prose(random.logNormal(90, 0.8)) };
      reply(
        [
          ...(random.next() < 0.45 ? [thinking] : []),
          ...(random.next() < 0.5 ? [remark] : []),
          { type: "toolCall", id: toolCallId, name, arguments: input },
        ],
        "toolUse",
      );
      append("message", {
        message: {
          role: "toolResult",
          toolCallId,
          toolName: name,
          content: [{ type: "text", text: output }],
          details,
          isError: false,
          timestamp: now(),
        },
      });
    }
    lastReply = `done${random.hex(8)}`;
    reply([{ type: "text", text: `${random.prose(random.logNormal(480, 0.9))}\n\n${lastReply}` }], "stop");
  }
  if (title || random.next() < 0.15) append("session_info", { name: title ?? random.prose(24) });
  closeSync(file);
  utimesSync(path, new Date(), new Date(now()));
  return { id, path, bytes, name: title, firstPrompt, lastReply };
}
