export type { Inspection, Mode, Navigated, Rule, SessionStats, SlashCommand, ToolPreset } from "./agent.ts";
export {
  type Attachment,
  type Draft,
  type DraftState,
  MAX_ATTACHMENT_BYTES,
  PASTED_TEXT,
  type QueueItem,
  type QueueState,
} from "./composer.ts";
export type { EngineOptions } from "./engine-options.ts";
export { ERROR_CODES, type ErrorCode, messageOf, ProtocolError, type WireError } from "./errors.ts";
export type * from "./extension-ui.ts";
export { withEdit } from "./extension-ui.ts";
export { Feed } from "./feed.ts";
export { type HostTable, hostTable } from "./host-table.ts";
export type { Outline, SessionRef } from "./library-table.ts";
export type { LiveState, NestedCall, Notice, ReplyBlock, Run } from "./live-state.ts";
export {
  type Account,
  type Catalog,
  type CatalogState,
  type Diagnostic,
  type Loaded,
  type ModelInfo,
  type ModelRef,
  modelKey,
  type ThinkingLevel,
} from "./models.ts";
export { fromMessagePort, fromWebSocket, MAX_UNSENT_BYTES, type Port, type PortListener } from "./port.ts";
export type { Publication, Published } from "./published.ts";
export type * from "./requests.ts";
export { serve } from "./serve.ts";
export type { Activity, SessionListState, UnsavedSession } from "./session-list.ts";
export type { PendingPrompt, SessionDelta, SessionState, TranscriptEntry, TranscriptPage } from "./session-state.ts";
export type * from "./setup.ts";
export { MASK } from "./setup.ts";
export * from "./table.ts";
export type { TerminalOpened, TerminalsState } from "./terminals.ts";
export { MAX_MESSAGE_BYTES, PROTOCOL_VERSION } from "./wire.ts";
