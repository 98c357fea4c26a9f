import { contentText } from "@pi-workbench/session-store/entries";
import { FoldVertical } from "lucide-react";
import { memo, type ReactElement, type ReactNode } from "react";
import { Disclosure } from "../foundation/Disclosure.tsx";
import { useLabels } from "../foundation/KitProvider.tsx";
import { Markdown } from "../markdown/Markdown.tsx";
import { ToolCall } from "../tools/ToolCall.tsx";
import { AgentNews } from "../work/AgentNews.tsx";
import { CallRow, type LiveCall, LookupsRow, messageIn } from "./CallRow.tsx";
import { ReplyError } from "./ReplyError.tsx";
import { RowActions } from "./RowActions.tsx";
import { useReader } from "./reader.ts";
import type { Row, TranscriptEntry } from "./rows.ts";
import { Thinking } from "./Thinking.tsx";
import { UserMessage } from "./UserMessage.tsx";
import { useWholeEntry } from "./use-whole-entry.ts";

export interface TranscriptRowProps extends LiveCall {
  row: Row;
  /** For a prompt: which turn it starts, from 1. */
  turn?: number;
}

function ShellRow({ row }: { row: Row & { kind: "shell" | "liveShell" } }): ReactElement {
  const labels = useLabels();
  const { opened, loadEntry, toggle } = useReader();
  const open = opened[row.key] ?? true;
  const saved = messageIn(
    useWholeEntry(row.kind === "shell" ? row.source : undefined, open, loadEntry),
    "bashExecution",
  );
  const { command, output } = row.kind === "liveShell" ? row : (saved ?? {});
  const use = { name: "bash", input: { command }, output, failed: Boolean(saved?.exitCode || saved?.cancelled) };
  return (
    <ToolCall
      use={use}
      status={saved ? (use.failed ? "failed" : "done") : "running"}
      open={open}
      onToggle={(next) => toggle(row.key, next)}
    >
      {saved?.excludeFromContext && <p className="pw-hint">{labels.keptFromModel}</p>}
    </ToolCall>
  );
}

function PromptRow({ source, turn }: { source: TranscriptEntry; turn?: number }): ReactElement {
  const labels = useLabels();
  const { loadEntry, focusedAt } = useReader();
  const content = messageIn(useWholeEntry(source, true, loadEntry), "user")?.content ?? "";
  return (
    <RowActions subject={{ kind: "prompt", source }} copyText={contentText(content)}>
      <h2 className="pw-visually-hidden">{labels.turn(turn ?? 1)}</h2>
      <UserMessage content={content} whole={focusedAt === source.at} />
    </RowActions>
  );
}

export const TranscriptRow = memo(function TranscriptRow({ row, turn, ...live }: TranscriptRowProps): ReactNode {
  const labels = useLabels();
  const {
    opened,
    focusedAt,
    sought,
    toggle,
    onChangeKey,
    renderCustom = (_of, _id, fallback) => fallback,
  } = useReader();
  const disclosure = {
    open: opened[row.key] ?? (row.at !== undefined && row.at === focusedAt),
    onToggle: (open: boolean) => toggle(row.key, open),
  };
  switch (row.kind) {
    case "gap":
      return (
        <div className="pw-gap" aria-busy>
          {row.segment.prompt && <UserMessage content={row.segment.prompt} />}
        </div>
      );
    case "user":
      return <PromptRow source={row.source} turn={turn} />;
    case "pending":
      return <UserMessage content={row.text} pending />;
    case "text":
      return (
        <RowActions subject={row.source && { kind: "reply", source: row.source }} copyText={row.text}>
          <Markdown text={row.text} streaming={row.streaming} sought={sought} />
        </RowActions>
      );
    case "thinking":
      return <Thinking text={row.text} streaming={row.streaming} {...disclosure} />;
    case "tool":
      return <CallRow row={row} {...live} />;
    case "lookups":
      return <LookupsRow rowKey={row.key} rows={row.rows} />;
    case "shell":
    case "liveShell":
      return <ShellRow row={row} />;
    case "error":
      return <ReplyError message={row.message} onChangeKey={onChangeKey && (() => onChangeKey(row.provider))} />;
    case "mark":
      return <p className="pw-rule">{labels[row.label]}</p>;
    case "model":
      return <p className="pw-rule">{labels.modelChanged(row.model)}</p>;
    case "summary":
      return (
        <Disclosure
          summary={
            <>
              <FoldVertical className="pw-aside-icon" />
              {labels[row.label]}
            </>
          }
          {...disclosure}
        >
          <div className="pw-aside">
            <Markdown text={row.text} />
          </div>
        </Disclosure>
      );
    case "custom":
      return renderCustom("entry", row.source.entry.id, null);
    case "note":
      if (Object.hasOwn(labels.work.news, row.title)) {
        const open = disclosure.open || (opened[row.key] ?? row.title === "workbench-memory");
        return (
          <AgentNews
            {...disclosure}
            open={open}
            title={labels.work.news[row.title] ?? ""}
            text={contentText(row.content)}
          />
        );
      }
      return renderCustom(
        "entry",
        row.source.entry.id,
        <div className="pw-note">
          <p className="pw-hint">{row.title}</p>
          <Markdown text={contentText(row.content)} />
        </div>,
      );
  }
});
