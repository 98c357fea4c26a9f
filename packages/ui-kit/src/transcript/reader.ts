import type { ToolCallBlock } from "@pi-workbench/session-store/entries";
import { createContext, type ReactNode, useContext } from "react";
import type { ToolRenderers } from "../tools/ToolCall.tsx";
import type { TranscriptEntry } from "./rows.ts";
import type { LoadEntry } from "./use-whole-entry.ts";

/** What a row is about, for the caller to offer actions on. */
export interface RowSubject {
  kind: "prompt" | "reply" | "tool";
  source: TranscriptEntry;
  call?: ToolCallBlock;
  result?: TranscriptEntry;
}

export interface RowAction {
  label: string;
  icon: ReactNode;
  run(): void;
}

/** How the caller takes part in drawing rows. Keep it stable: a new one redraws them all. */
export interface TranscriptHooks {
  toolRenderers?: ToolRenderers;
  /** Fetches an entry that came `clipped`. */
  loadEntry?: LoadEntry;
  /** Shown beside Copy when the row is hovered or focused. */
  actionsFor?(subject: RowSubject): RowAction[];
  /** Draws an extension's own message or entry, or its tool call, in place of `fallback`. */
  renderCustom?(of: "entry" | "toolCall", id: string, fallback: ReactNode): ReactNode;
  onOpenPath?(path: string): void;
  onChangeKey?(provider: string | undefined): void;
}

export interface Reader extends TranscriptHooks {
  /** By row key: what the reader has opened or closed. */
  opened: Readonly<Record<string, boolean>>;
  /** The entry that the reader was led to. Whatever hides it is open. */
  focusedAt?: number;
  /** What the reader is looking for. */
  sought?: string;
  /** By entry id. */
  entryLabels?: Record<string, string>;
  toggle(key: string, open: boolean): void;
}

export const ReaderContext = createContext<Reader>({ opened: {}, toggle() {} });

export const useReader = (): Reader => useContext(ReaderContext);
