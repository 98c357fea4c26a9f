import type { TextBlock, ThinkingBlock, ToolCallBlock } from "@pi-workbench/session-store/entries";
import type { Mode, ToolPreset } from "./agent.ts";
import { type ExtensionUiState, emptyExtensionUi } from "./extension-ui.ts";
import type { Diagnostic, ModelInfo, ModelRef, ThinkingLevel } from "./models.ts";
import { mergePublications, type Publication, type Published, withPublication } from "./published.ts";
import type { UserRequest } from "./requests.ts";

export type Run =
  | { phase: "idle" }
  | { phase: "starting" | "working" | "compacting" | "summarising" | "shell"; since: number }
  | { phase: "retrying"; since: number; attempt: number; maxAttempts: number; retryAt: number; error: string };

export type ReplyBlock = TextBlock | ThinkingBlock | ToolCallBlock;

export interface Notice extends Diagnostic {
  id: string;
}

/** A tool call that a codemode script made. */
export interface NestedCall {
  id: string;
  name: string;
  arguments: Record<string, unknown>;
  status: "running" | "ok" | "error";
}

/** The part of a session that is not in its file. */
export interface LiveState {
  run: Run;
  /** The reply being streamed. If it is not empty while the run is idle, it was cut off and could not be saved. */
  reply: ReplyBlock[];
  /** The end of each running tool's output, by tool call id. */
  toolOutput: Record<string, string>;
  /** By the id of the call that makes them, until the run settles. Long arguments are cut short. */
  nestedCalls: Record<string, NestedCall[]>;
  /** The user's own `!` command, with the end of its output. */
  shell: { command: string; output: string } | null;
  mode: Mode;
  toolPreset: ToolPreset;
  /** What waits for the user, oldest first. */
  requests: UserRequest[];
  notices: Notice[];
  /** Null until chosen, here or in the file. The catalog's default applies then. */
  model: ModelRef | null;
  thinkingLevel: ThinkingLevel | null;
  /** Models that this session's extensions provide. */
  extensionModels: ModelInfo[];
  extensionUi: ExtensionUiState;
  /** It outlasts the engine: without one, this is what was last published. */
  published: Published;
}

export type LiveDelta =
  | { type: "set"; fields: Partial<LiveState> }
  | { type: "block"; index: number; block: ReplyBlock }
  | { type: "text"; index: number; text: string }
  | { type: "toolOutput"; toolCallId: string; output: string | null }
  | { type: "nestedCall"; parentId: string; call: NestedCall }
  | { type: "published"; change: Publication }
  | { type: "request"; request: UserRequest }
  | { type: "requestClosed"; id: string }
  | { type: "notice"; notice: Notice }
  | { type: "noticeDismissed"; id: string };

export const idleState: LiveState = {
  run: { phase: "idle" },
  reply: [],
  toolOutput: {},
  nestedCalls: {},
  shell: null,
  mode: "ask",
  toolPreset: "default",
  requests: [],
  notices: [],
  model: null,
  thinkingLevel: null,
  extensionModels: [],
  extensionUi: emptyExtensionUi,
  published: {},
};

const MAX_NOTICES = 50;

export function noticeDelta({ level, message }: Diagnostic): LiveDelta {
  return { type: "notice", notice: { id: crypto.randomUUID(), level, message } };
}

function withText(block: ReplyBlock, text: string): ReplyBlock {
  if (block.type === "text") return { ...block, text: block.text + text };
  return block.type === "thinking" ? { ...block, thinking: block.thinking + text } : block;
}

export function reduceLive<State extends LiveState>(state: State, delta: LiveDelta): State {
  switch (delta.type) {
    case "set":
      return { ...state, ...delta.fields };
    case "block":
      return { ...state, reply: state.reply.toSpliced(delta.index, 1, delta.block) };
    case "text":
      return {
        ...state,
        reply: state.reply.map((block, i) => (i === delta.index ? withText(block, delta.text) : block)),
      };
    case "toolOutput": {
      const { [delta.toolCallId]: _previous, ...others } = state.toolOutput;
      return { ...state, toolOutput: delta.output === null ? others : { ...others, [delta.toolCallId]: delta.output } };
    }
    case "nestedCall": {
      const calls = state.nestedCalls[delta.parentId] ?? [];
      const index = calls.findIndex(({ id }) => id === delta.call.id);
      const updated = index === -1 ? [...calls, delta.call] : calls.with(index, delta.call);
      return { ...state, nestedCalls: { ...state.nestedCalls, [delta.parentId]: updated } };
    }
    case "published":
      return { ...state, published: withPublication(state.published, delta.change) };
    case "request":
      return { ...state, requests: [...state.requests, delta.request] };
    case "requestClosed":
      return { ...state, requests: state.requests.filter(({ id }) => id !== delta.id) };
    case "notice": {
      const others = state.notices.filter(({ message }) => message !== delta.notice.message);
      return { ...state, notices: [...others, delta.notice].slice(-MAX_NOTICES) };
    }
    case "noticeDismissed":
      return { ...state, notices: state.notices.filter(({ id }) => id !== delta.id) };
  }
}

export function mergeLive(earlier: { type: string }, later: { type: string }): LiveDelta | undefined {
  const [a, b] = [earlier, later] as [LiveDelta, LiveDelta];
  if (a.type === "text" && b.type === "text" && a.index === b.index) return { ...a, text: a.text + b.text };
  if (a.type === "toolOutput" && b.type === "toolOutput" && a.toolCallId === b.toolCallId) return b;
  const change = a.type === "published" && b.type === "published" && mergePublications(a.change, b.change);
  return change ? { type: "published", change } : undefined;
}

export const BRANCHED_ELSEWHERE =
  "Another program continued this session from an earlier point. The later turns are kept, on another branch.";
