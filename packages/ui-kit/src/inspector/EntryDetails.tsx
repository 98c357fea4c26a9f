import { contentBlocks, type SessionEntry, type Usage } from "@pi-workbench/session-store/entries";
import type { ReactElement } from "react";
import { CodeBlock } from "../code/CodeBlock.tsx";
import { useLabels } from "../foundation/KitProvider.tsx";
import { dollars } from "../foundation/numbers.ts";

export interface EntryDetailsProps {
  entry: SessionEntry;
  /** Narrows a reply to one of its tool calls. */
  toolCallId?: string;
  result?: SessionEntry;
}

/** Image data would be pages of noise. */
const json = (value: unknown): string =>
  JSON.stringify(
    value ?? null,
    (key, field) =>
      key === "data" && typeof field === "string" && field.length > 2000 ? `(${field.length} characters)` : field,
    2,
  );

/** An entry as it is in the file, with its time and cost. */
export function EntryDetails({ entry, toolCallId, result }: EntryDetailsProps): ReactElement {
  const labels = useLabels();
  const message = entry.type === "message" ? entry.message : undefined;
  const reply = message?.role === "assistant" ? message : undefined;
  const call = contentBlocks(reply?.content).find((block) => block.type === "toolCall" && block.id === toolCallId);
  const usage: Usage | undefined = Object(message ?? entry).usage;
  // A reply's own time is when it began, and its entry's is when it was saved.
  const took = result
    ? Date.parse(result.timestamp) - Date.parse(entry.timestamp)
    : Date.parse(entry.timestamp) - (reply?.timestamp ?? Number.NaN);
  const facts = [
    [labels.time, new Date(entry.timestamp).toLocaleString(labels.locale)],
    [result ? labels.untilResult : labels.duration, took >= 0 && `${(took / 1000).toFixed(took < 1000 ? 3 : 1)} s`],
    [labels.model, reply?.model && `${reply.provider}/${reply.model}`],
    [labels.tokens, usage && labels.tokenSplit(usage.input, usage.output, usage.cacheRead)],
    [labels.cost, usage?.cost && dollars(usage.cost.total)],
    ["id", entry.id],
  ];
  const sections =
    call?.type === "toolCall"
      ? [
          [labels.arguments, call.arguments],
          [labels.result, result?.type === "message" ? result.message : null],
        ]
      : [[labels.rawEntry, entry]];
  return (
    <div className="pw-inspector">
      <dl className="pw-facts">
        {facts.map(
          ([name, value]) =>
            value && (
              <div key={String(name)}>
                <dt>{name}</dt>
                <dd>{value}</dd>
              </div>
            ),
        )}
      </dl>
      {sections.map(([title, value]) => (
        <section key={String(title)}>
          <h2>{String(title)}</h2>
          <CodeBlock code={json(value)} language="json" />
        </section>
      ))}
    </div>
  );
}
