import { type ContentBlock, contentText, type Segment } from "@pi-workbench/session-store/entries";
import { useMemo } from "react";
import { buildRows, type Row, replyRows, type TranscriptEntry } from "./rows.ts";

/** The part of the branch above `entries`. All of it takes up room, and each piece is loaded as it nears the screen. */
export interface EarlierHistory {
  segments: Segment[];
  /** By a segment's `at`. */
  loaded: ReadonlyMap<number, TranscriptEntry[]>;
}

export interface RowSources {
  /** The end of the branch, oldest first. */
  entries: TranscriptEntry[];
  /** Whether the branch goes on above `entries`. */
  hasEarlier?: boolean;
  earlier?: EarlierHistory;
  /** The reply being streamed. Without a run, it is shown as interrupted. */
  reply?: ContentBlock[];
  /** Prompts that were sent and are not yet among the entries. */
  pending?: { clientId: string; text: string }[];
  /** The user's own shell command, while it runs. */
  shell?: { command: string; output: string } | null;
}

export interface Turn {
  /** Of its first row. */
  index: number;
  at: number;
  prompt: string;
}

const builtRows = new WeakMap<object, Row[]>();

/** A gap and the first row that replaces it share a key, so that the scroll position holds on to it. */
function segmentRows(segment: Segment, entries: TranscriptEntry[] | undefined): Row[] {
  const key = `segment:${segment.at}`;
  let rows = builtRows.get(entries ?? segment);
  if (!rows) {
    rows = entries ? buildRows(entries, false) : [{ key, at: segment.at, kind: "gap", segment }];
    for (const row of rows) if (row.kind === "tool") row.inLastReply = false;
    if (rows[0]) rows[0].key = key;
    builtRows.set(entries ?? segment, rows);
  }
  return rows;
}

function promptOf(row: Row): string | undefined {
  if (row.kind === "gap") return row.segment.prompt;
  const entry = row.kind === "user" ? row.source.entry : undefined;
  return entry?.type === "message" && entry.message.role === "user"
    ? contentText(entry.message.content).slice(0, 120)
    : undefined;
}

/** Saved rows change rarely and can be many. Live rows change every frame and are few. */
export function useRows(
  { entries, hasEarlier = false, earlier, reply, pending, shell }: RowSources,
  idle: boolean,
): { saved: Row[]; live: Row[]; turns: Turn[] } {
  const recent = useMemo(() => buildRows(entries, hasEarlier && !earlier), [entries, hasEarlier, earlier]);
  const { saved, turns } = useMemo(() => {
    const saved = (
      earlier?.segments.flatMap((segment) => segmentRows(segment, earlier.loaded.get(segment.at))) ?? []
    ).concat(recent);
    const turns = saved.flatMap((row, index): Turn[] => {
      const prompt = promptOf(row);
      return prompt === undefined ? [] : [{ index, at: row.at ?? 0, prompt }];
    });
    return { saved, turns };
  }, [earlier, recent]);

  const live = useMemo(() => {
    const rows = replyRows(reply ?? [], entries.at(-1)?.entry.id ?? null);
    if (idle && rows.length > 0) rows.push({ key: "interrupted", kind: "mark", label: "interrupted" });
    if (shell) rows.push({ key: "shell", kind: "liveShell", ...shell });
    for (const { clientId, text } of pending ?? [])
      if (!shell || !text.startsWith("!")) rows.push({ key: `pending:${clientId}`, kind: "pending", text });
    return rows;
  }, [entries, reply, pending, shell, idle]);
  return { saved, live, turns };
}
