import { contentBlocks, contentText, type Message, type SessionEntry } from "@pi-workbench/session-store/entries";
import type { ReactElement, ReactNode } from "react";
import { Disclosure } from "../foundation/Disclosure.tsx";
import { useLabels } from "../foundation/KitProvider.tsx";
import { type Status, StatusMark } from "../foundation/StatusMark.tsx";
import { type NestedCall, NestedCalls } from "../tools/NestedCalls.tsx";
import { rendererFor, ToolCall } from "../tools/ToolCall.tsx";
import { Images } from "./Images.tsx";
import { RowActions } from "./RowActions.tsx";
import { useReader } from "./reader.ts";
import type { ToolRow } from "./rows.ts";
import { useWholeEntry } from "./use-whole-entry.ts";

/** What is known of a call that has no result yet. */
export interface LiveCall {
  liveStatus?: Status;
  liveOutput?: string;
  liveNested?: NestedCall[];
}

export function messageIn<Role extends Message["role"]>(
  entry: SessionEntry | undefined,
  role: Role,
): (Message & { role: Role }) | undefined {
  return entry?.type === "message" && entry.message.role === role
    ? (entry.message as Message & { role: Role })
    : undefined;
}

const holds = ({ source, result }: ToolRow, at: number | undefined): boolean =>
  at !== undefined && (at === source?.at || at === result?.at);

export function CallRow({
  row,
  liveStatus = "unfinished",
  liveOutput,
  liveNested,
}: LiveCall & { row: ToolRow }): ReactNode {
  const { opened, focusedAt, toolRenderers, loadEntry, renderCustom, toggle } = useReader();
  const given = messageIn(row.result?.entry, "toolResult");
  const status = given ? (given.isError ? "failed" : "done") : liveStatus;
  const hasImage = contentBlocks(given?.content).some(({ type }) => type === "image");
  const opensWhenDone = hasImage || rendererFor(row.call.name, toolRenderers).opensWhenDone;
  const unfolded = holds(row, focusedAt);
  const open = opened[row.key] ?? Boolean(unfolded || (status === "done" ? opensWhenDone : liveOutput));

  const result = messageIn(useWholeEntry(row.result, open, loadEntry), "toolResult");
  const reply = messageIn(useWholeEntry(row.source, open, loadEntry), "assistant");
  const call = contentBlocks(reply?.content).find((block) => block.type === "toolCall" && block.id === row.call.id);
  const use = {
    name: row.call.name,
    input: Object((call?.type === "toolCall" ? call : row.call).arguments),
    output: result ? contentText(result.content) || (hasImage ? undefined : "") : liveOutput,
    details: result?.details,
    failed: status === "failed",
    unfolded,
  };
  const own = (
    <>
      <ToolCall
        use={use}
        status={status}
        open={open}
        onToggle={(next) => toggle(row.key, next)}
        renderers={toolRenderers}
      >
        <Images content={result?.content} />
      </ToolCall>
      <NestedCalls calls={Object(result).nestedCalls?.calls ?? liveNested} renderers={toolRenderers} />
    </>
  );
  return (
    <RowActions subject={row.source && { kind: "tool", source: row.source, call: row.call, result: row.result }}>
      {renderCustom ? renderCustom("toolCall", row.call.id, own) : own}
    </RowActions>
  );
}

/** Consecutive reads and searches, as one line. */
export function LookupsRow({ rowKey, rows }: { rowKey: string; rows: ToolRow[] }): ReactElement {
  const labels = useLabels();
  const { opened, focusedAt, toggle } = useReader();
  const reads = rows.filter(({ call }) => call.name === "read");
  const names = reads.map(({ call }) =>
    String(call.arguments?.path ?? "")
      .split(/[\\/]/)
      .at(-1),
  );
  const summary = (
    <>
      <StatusMark status="done" />
      <span className="pw-tool-verb">{labels.lookedUp(reads.length, rows.length - reads.length)}</span>
      <span className="pw-truncate">{[...new Set(names)].join(", ")}</span>
    </>
  );
  return (
    <Disclosure
      summary={summary}
      open={opened[rowKey] ?? rows.some((row) => opened[row.key] || holds(row, focusedAt))}
      onToggle={(open) => toggle(rowKey, open)}
    >
      <div>
        {rows.map((row) => (
          <CallRow key={row.key} row={row} />
        ))}
      </div>
    </Disclosure>
  );
}
