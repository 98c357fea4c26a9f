import { contentBlocks, contentText, type Message, type SessionEntry } from "@pi-workbench/session-store/entries";
import { FoldVertical } from "lucide-react";
import { memo, type ReactElement, type ReactNode } from "react";
import { Disclosure } from "../foundation/Disclosure.tsx";
import { useLabels } from "../foundation/KitProvider.tsx";
import type { Status } from "../foundation/StatusMark.tsx";
import { Markdown } from "../markdown/Markdown.tsx";
import { rendererFor, ToolCall, type ToolRenderers } from "../tools/ToolCall.tsx";
import { Images } from "./Images.tsx";
import { ReplyError } from "./ReplyError.tsx";
import type { Row, ToolRow, TranscriptEntry } from "./rows.ts";
import { Thinking } from "./Thinking.tsx";
import { UserMessage } from "./UserMessage.tsx";
import { type LoadEntry, useWholeEntry } from "./use-whole-entry.ts";

export interface TranscriptRowProps {
  row: Row;
  /** Undefined until the reader has opened or closed it. */
  open: boolean | undefined;
  /** For a tool call without a result. */
  liveStatus?: Status;
  liveOutput?: string;
  toolRenderers?: ToolRenderers;
  loadEntry?: LoadEntry;
  onToggle(key: string, open: boolean): void;
  onChangeKey?(): void;
}

function messageIn<Role extends Message["role"]>(
  entry: SessionEntry | undefined,
  role: Role,
): (Message & { role: Role }) | undefined {
  return entry?.type === "message" && entry.message.role === role
    ? (entry.message as Message & { role: Role })
    : undefined;
}

function CallRow({
  row,
  liveStatus = "unfinished",
  liveOutput,
  ...props
}: TranscriptRowProps & { row: ToolRow }): ReactElement {
  const given = messageIn(row.result?.entry, "toolResult");
  const status = given ? (given.isError ? "failed" : "done") : liveStatus;
  const hasImage = contentBlocks(given?.content).some(({ type }) => type === "image");
  const opensWhenDone = hasImage || rendererFor(row.call.name, props.toolRenderers).opensWhenDone;
  const open = props.open ?? Boolean(status === "done" ? opensWhenDone : liveOutput);

  const result = messageIn(useWholeEntry(row.result, open, props.loadEntry), "toolResult");
  const reply = messageIn(useWholeEntry(row.source, open, props.loadEntry), "assistant");
  const call = contentBlocks(reply?.content).find((block) => block.type === "toolCall" && block.id === row.call.id);
  const use = {
    name: row.call.name,
    input: Object((call?.type === "toolCall" ? call : row.call).arguments),
    output: result ? contentText(result.content) : liveOutput,
    details: result?.details,
    failed: status === "failed",
  };
  return (
    <ToolCall
      use={use}
      status={status}
      open={open}
      onToggle={(next) => props.onToggle(row.key, next)}
      renderers={props.toolRenderers}
    >
      <Images content={result?.content} />
    </ToolCall>
  );
}

function ShellRow({
  source,
  row,
  open = true,
  ...props
}: TranscriptRowProps & { source: TranscriptEntry }): ReactElement {
  const { command, output, exitCode, cancelled } =
    messageIn(useWholeEntry(source, open, props.loadEntry), "bashExecution") ?? {};
  const use = { name: "bash", input: { command }, output, failed: Boolean(exitCode || cancelled) };
  return (
    <ToolCall
      use={use}
      status={use.failed ? "failed" : "done"}
      open={open}
      onToggle={(next) => props.onToggle(row.key, next)}
    />
  );
}

function PromptRow({ source, loadEntry }: { source: TranscriptEntry; loadEntry?: LoadEntry }): ReactElement {
  return <UserMessage content={messageIn(useWholeEntry(source, true, loadEntry), "user")?.content ?? ""} />;
}

export const TranscriptRow = memo(function TranscriptRow(props: TranscriptRowProps): ReactNode {
  const labels = useLabels();
  const { row, open = false } = props;
  const onToggle = (next: boolean): void => props.onToggle(row.key, next);
  switch (row.kind) {
    case "user":
      return <PromptRow source={row.source} loadEntry={props.loadEntry} />;
    case "pending":
      return <UserMessage content={row.text} pending />;
    case "text":
      return <Markdown text={row.text} streaming={row.streaming} />;
    case "thinking":
      return <Thinking text={row.text} streaming={row.streaming} open={open} onToggle={onToggle} />;
    case "tool":
      return <CallRow {...props} row={row} />;
    case "shell":
      return <ShellRow {...props} source={row.source} />;
    case "error":
      return <ReplyError message={row.message} onChangeKey={props.onChangeKey} />;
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
          open={open}
          onToggle={onToggle}
        >
          <div className="pw-aside">
            <Markdown text={row.text} />
          </div>
        </Disclosure>
      );
    case "note":
      return (
        <div className="pw-note">
          <p className="pw-hint">{row.title}</p>
          <Markdown text={contentText(row.content)} />
        </div>
      );
  }
});
