// The shapes of pi's docs/session-format.md and docs/message-types.md. Fields that real files omit are optional.

export interface TextBlock {
  type: "text";
  text: string;
}

export interface ImageBlock {
  type: "image";
  /** Base64. */
  data: string;
  mimeType: string;
}

export interface ThinkingBlock {
  type: "thinking";
  thinking: string;
  redacted?: boolean;
}

export interface ToolCallBlock {
  type: "toolCall";
  id: string;
  name: string;
  arguments?: Record<string, unknown>;
}

export type ContentBlock = TextBlock | ImageBlock | ThinkingBlock | ToolCallBlock;
export type Content = string | ContentBlock[];

export interface Usage {
  input: number;
  output: number;
  cacheRead: number;
  cacheWrite: number;
  totalTokens?: number;
  cost?: { total: number };
}

export interface MessageBase {
  /** Unix milliseconds. */
  timestamp?: number;
}

export interface SystemMessage extends MessageBase {
  role: "system";
  content: Content;
  sections?: Record<string, string | null>;
}

export interface UserMessage extends MessageBase {
  role: "user";
  content: Content;
}

export interface AssistantMessage extends MessageBase {
  role: "assistant";
  content: Content;
  provider?: string;
  model?: string;
  responseModel?: string;
  responseId?: string;
  thinkingLevel?: string;
  usage?: Usage;
  stopReason?: "stop" | "length" | "toolUse" | "error" | "aborted" | "deferred";
  errorMessage?: string;
}

export interface ToolResultMessage extends MessageBase {
  role: "toolResult";
  toolCallId: string;
  toolName: string;
  content: Content;
  details?: unknown;
  usage?: Usage;
  isError?: boolean;
}

export interface BashExecutionMessage extends MessageBase {
  role: "bashExecution";
  command: string;
  output: string;
  exitCode?: number;
  cancelled?: boolean;
  excludeFromContext?: boolean;
}

export interface CustomMessage extends MessageBase {
  role: "custom";
  customType: string;
  content: Content;
  display: boolean;
  details?: unknown;
}

export interface BranchSummaryMessage extends MessageBase {
  role: "branchSummary";
  summary: string;
  fromId: string | null;
}

export interface CompactionSummaryMessage extends MessageBase {
  role: "compactionSummary";
  summary: string;
  tokensBefore: number;
}

/** Extensions can add roles. Those are kept as they are, so give every `switch` a default. */
export type Message =
  | SystemMessage
  | UserMessage
  | AssistantMessage
  | ToolResultMessage
  | BashExecutionMessage
  | CustomMessage
  | BranchSummaryMessage
  | CompactionSummaryMessage;

export interface SessionHeader {
  type: "session";
  /** Absent in version 1. */
  version?: number;
  id: string;
  timestamp?: string;
  cwd: string;
  parentSession?: string;
}

export interface EntryBase {
  id: string;
  parentId: string | null;
  /** ISO 8601. */
  timestamp: string;
}

export interface MessageEntry extends EntryBase {
  type: "message";
  message: Message;
}

export interface CompactionEntry extends EntryBase {
  type: "compaction";
  summary: string;
  firstKeptEntryId?: string;
  tokensBefore: number;
  systemMessage?: SystemMessage;
  usage?: Usage;
}

export interface ContextEditEntry extends EntryBase {
  type: "context_edit";
  targetId: string;
  replacement: { content: Content } | null;
}

/** Entry types that a later pi adds are kept as they are, so give every `switch` a default. */
export type SessionEntry =
  | MessageEntry
  | CompactionEntry
  | ContextEditEntry
  | (EntryBase & { type: "model_change"; provider: string; modelId: string })
  | (EntryBase & { type: "thinking_level_change"; thinkingLevel: string })
  | (EntryBase & { type: "usage"; kind: string; provider: string; model: string; usage: Usage })
  | (EntryBase & { type: "branch_summary"; fromId: string; summary: string; usage?: Usage })
  | (EntryBase & { type: "custom"; customType: string; data?: unknown })
  | (EntryBase & { type: "custom_message"; customType: string; content: Content; display: boolean; details?: unknown })
  | (EntryBase & { type: "label"; targetId: string; label?: string })
  | (EntryBase & { type: "session_info"; name?: string });

export interface PlacedEntry {
  /** The entry's byte offset in its file. It is the cursor for paging. */
  at: number;
  entry: SessionEntry;
}

export interface SessionSummary {
  id: string;
  path: string;
  cwd: string;
  name: string | null;
  /** The first prompt, up to 2,000 characters, or "" if there is none. */
  firstMessage: string;
  messageCount: number;
  /** When the last prompt or reply was made, as pi orders its own list. ISO 8601. */
  modified: string;
  /** The path of the session it was forked from. */
  parentSession: string | null;
  archived: boolean;
  pinned: boolean;
}
