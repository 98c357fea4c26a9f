/** What the agent sent, reduced to what a script decides on. */
export interface ModelRequest {
  model: string;
  /** The last user message. */
  prompt: string;
  /** The results of the tool calls made since that message, oldest first. */
  toolResults: string[];
  /** The whole conversation, the system prompt included. */
  messages: { role: string; text: string }[];
  tools: string[];
  apiKey: string | undefined;
  reasoningEffort: string | undefined;
}

export interface ScriptedReply {
  thinking?: string;
  /** A string is cut into word-sized chunks. An iterable gives the chunks itself, and may pause between them. */
  text?: string | Iterable<string> | AsyncIterable<string>;
  toolCalls?: { name: string; arguments: object }[];
  /** The pause after each chunk. Default: none. */
  chunkDelayMs?: number;
  /** Answer with this HTTP error instead. */
  error?: { status: number; message: string };
  /** Cut the connection after the text, instead of finishing. */
  drop?: boolean;
}

interface ChatBody {
  model: string;
  messages: { role: string; content: string | { text?: string }[] | null }[];
  tools?: { function: { name: string } }[];
  reasoning_effort?: string;
}

export function toModelRequest(json: unknown, authorization: string | undefined): ModelRequest {
  const body = json as ChatBody;
  const messages = body.messages.map(({ role, content }) => ({
    role,
    text: Array.isArray(content) ? content.map(({ text }) => text ?? "").join("") : (content ?? ""),
  }));
  const turn = messages.slice(messages.findLastIndex(({ role }) => role === "user"));
  return {
    model: body.model,
    prompt: turn[0]?.text ?? "",
    toolResults: turn.filter(({ role }) => role === "tool").map(({ text }) => text),
    messages,
    tools: body.tools?.map((tool) => tool.function.name) ?? [],
    apiKey: authorization?.replace(/^Bearer /, ""),
    reasoningEffort: body.reasoning_effort,
  };
}
