const START = Date.parse("2026-03-01T09:00:00Z");
const cost = { input: 0, output: 0, cacheRead: 0, cacheWrite: 0, total: 0 };
const usage = { input: 1, output: 1, cacheRead: 0, cacheWrite: 0, totalTokens: 2, cost };

export const user = (content: unknown) => ({ type: "message", message: { role: "user", content } });

export const assistant = (content: string | object[], fields = {}) => ({
  type: "message",
  message: {
    role: "assistant",
    content: typeof content === "string" ? [{ type: "text", text: content }] : content,
    api: "openai-completions",
    provider: "scripted",
    model: "scripted",
    usage,
    stopReason: "stop",
    ...fields,
  },
});

export const toolCall = (id: string, name: string, input: object) =>
  assistant([{ type: "toolCall", id, name, arguments: input }], { stopReason: "toolUse" });

export const toolResult = (toolCallId: string, toolName: string, content: string | object[], fields = {}) => ({
  type: "message",
  message: {
    role: "toolResult",
    toolCallId,
    toolName,
    content: typeof content === "string" ? [{ type: "text", text: content }] : content,
    isError: false,
    ...fields,
  },
});

export const turns = (count: number) =>
  Array.from({ length: count }, (_, i) => [user(`question ${i + 1}`), assistant(`answer ${i + 1}`)]).flat();

type Draft = { type: string; message?: { role: string; timestamp?: number } } & Record<string, unknown>;

/** The lines of a version 3 session. Entries are `e1`, `e2`… in one chain, a second apart, unless they say otherwise. */
export function sessionLines(
  drafts: Draft[],
  { start = START, ...header }: { start?: number } & Record<string, unknown> = {},
) {
  const iso = (seconds: number) => new Date(start + seconds * 1000).toISOString();
  const entries = drafts.map(({ type, message, ...fields }, i) => ({
    type,
    id: `e${i + 1}`,
    parentId: i === 0 ? null : `e${i}`,
    timestamp: iso(i + 1),
    ...fields,
    message: message && { ...message, timestamp: message.timestamp ?? start + (i + 1) * 1000 },
  }));
  const first = { type: "session", version: 3, id: "s1", timestamp: iso(0), cwd: "/project", ...header };
  return [first, ...entries].map((line) => JSON.stringify(line));
}

export const sessionText = (...args: Parameters<typeof sessionLines>) => `${sessionLines(...args).join("\n")}\n`;
