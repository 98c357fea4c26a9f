import type { ContentBlock } from "@pi-workbench/session-store/entries";
import { useVirtualizer } from "@tanstack/react-virtual";
import { ArrowDown } from "lucide-react";
import {
  type ReactElement,
  type ReactNode,
  useCallback,
  useEffect,
  useLayoutEffect,
  useMemo,
  useRef,
  useState,
} from "react";
import { Banner } from "../foundation/Banner.tsx";
import { Button } from "../foundation/Button.tsx";
import { ErrorBoundary } from "../foundation/ErrorBoundary.tsx";
import { useLabels } from "../foundation/KitProvider.tsx";
import type { Status } from "../foundation/StatusMark.tsx";
import type { ToolRenderers } from "../tools/ToolCall.tsx";
import { type ActiveRun, RunStatus } from "./RunStatus.tsx";
import { buildRows, type Row, replyRows, type TranscriptEntry } from "./rows.ts";
import { TranscriptRow } from "./TranscriptRow.tsx";
import type { LoadEntry } from "./use-whole-entry.ts";

export interface TranscriptProps {
  /** The loaded end of the active branch, oldest first. */
  entries: TranscriptEntry[];
  hasEarlier?: boolean;
  /** The reply being streamed. Without a run, it is shown as interrupted. */
  reply?: ContentBlock[];
  run?: ActiveRun | { phase: "idle" };
  /** Prompts that were sent and are not yet among the entries. */
  pending?: { clientId: string; text: string }[];
  /** Running tools' output so far, by tool call id. */
  toolOutput?: Record<string, string>;
  /** What waits for the user. A request with a `toolCallId` marks that call. */
  requests?: { id: string; toolCallId?: string }[];
  /** Shown in place of the rows. */
  empty?: ReactNode;
  toolRenderers?: ToolRenderers;
  loadEntry?: LoadEntry;
  /** Called as the reader nears the top while `hasEarlier`. */
  onLoadEarlier?(): void;
  onChangeKey?(): void;
}

const FOLLOW_WITHIN_PX = 40;
const LOAD_EARLIER_WITHIN_ROWS = 8;
/** Room for the run's status. Always there, so that the text does not move when a run starts or ends. */
const FOOTER_PX = 52;

function estimateHeight(row: Row | undefined): number {
  return row?.kind === "text" ? 34 + Math.floor(row.text.length / 70) * 22 : row?.kind === "user" ? 70 : 28;
}

export function Transcript(props: TranscriptProps): ReactElement {
  const { entries, hasEarlier = false, reply, run = { phase: "idle" }, pending, requests = [], onLoadEarlier } = props;
  const labels = useLabels();
  const scroller = useRef<HTMLDivElement>(null);
  const [opened, setOpened] = useState<Record<string, boolean>>({});
  const idle = run.phase === "idle";

  const saved = useMemo(() => buildRows(entries, hasEarlier), [entries, hasEarlier]);
  const rows = useMemo(() => {
    const streamed = replyRows(reply ?? [], entries.at(-1)?.entry.id ?? null);
    if (idle && streamed.length > 0) streamed.push({ key: "interrupted", kind: "mark", label: "interrupted" });
    const unsaved = (pending ?? []).map(
      ({ clientId, text }): Row => ({ key: `pending:${clientId}`, kind: "pending", text }),
    );
    return saved.concat(streamed, unsaved);
  }, [saved, entries, reply, pending, idle]);

  const virtualizer = useVirtualizer({
    count: rows.length,
    getScrollElement: () => scroller.current,
    getItemKey: useCallback((index: number) => rows[index]?.key ?? index, [rows]),
    estimateSize: (index) => estimateHeight(rows[index]),
    anchorTo: "end",
    followOnAppend: true,
    scrollEndThreshold: FOLLOW_WITHIN_PX,
    paddingStart: hasEarlier ? 48 : 12,
    paddingEnd: FOOTER_PX,
    overscan: 4,
    useFlushSync: false,
  });
  const items = virtualizer.getVirtualItems();

  // On opening, and whenever the reader sends something.
  const lastSent = pending?.at(-1)?.clientId;
  const opening = useRef(true);
  useLayoutEffect(() => {
    if (opening.current || lastSent) virtualizer.scrollToEnd();
    opening.current = false;
  }, [virtualizer, lastSent]);

  // An approval or a taller composer takes room from below, which the virtualizer does not count as growth.
  useEffect(() => {
    const element = scroller.current as HTMLElement;
    let height = element.clientHeight;
    const observer = new ResizeObserver(() => {
      const wasAtEnd = element.scrollHeight - element.scrollTop - height <= FOLLOW_WITHIN_PX;
      if (wasAtEnd && element.clientHeight < height) virtualizer.scrollToEnd();
      height = element.clientHeight;
    });
    observer.observe(element);
    return () => observer.disconnect();
  }, [virtualizer]);

  const nearTop =
    hasEarlier && (items[0]?.index ?? 0) < LOAD_EARLIER_WITHIN_ROWS && (items.length > 0 || rows.length === 0);
  const firstAt = entries[0]?.at;
  useEffect(() => {
    if (nearTop && firstAt !== undefined) onLoadEarlier?.();
  }, [nearTop, firstAt, onLoadEarlier]);

  const onToggle = useCallback((key: string, open: boolean) => setOpened((all) => ({ ...all, [key]: open })), []);

  function liveStatus(row: Row): Status | undefined {
    if (row.kind !== "tool" || row.result || idle || (row.source && !row.inLastReply)) return undefined;
    return requests.some(({ toolCallId }) => toolCallId?.split("/")[0] === row.call.id) ? "waiting" : "running";
  }

  return (
    <div className="pw-transcript">
      {/* Rows come and go with scrolling, which a live region would read out as news. */}
      <div ref={scroller} role="log" aria-label={labels.transcript} aria-live="off" tabIndex={0}>
        {props.empty}
        <div
          className="pw-transcript-rows"
          hidden={Boolean(props.empty)}
          style={{ height: virtualizer.getTotalSize() }}
        >
          {hasEarlier && (
            <Button className="pw-earlier" variant="quiet" onClick={onLoadEarlier}>
              {labels.loadEarlier}
            </Button>
          )}
          {items.map(({ key, index, start }) => {
            const row = rows[index] as Row;
            return (
              <div
                key={key}
                ref={virtualizer.measureElement}
                className="pw-row"
                data-index={index}
                data-kind={row.kind}
                style={{ top: start }}
              >
                <ErrorBoundary
                  fallback={() => (
                    <Banner level="warning" silent>
                      {labels.rowFailed}
                    </Banner>
                  )}
                >
                  <TranscriptRow
                    row={row}
                    open={opened[row.key]}
                    liveStatus={liveStatus(row)}
                    liveOutput={row.kind === "tool" ? props.toolOutput?.[row.call.id] : undefined}
                    toolRenderers={props.toolRenderers}
                    loadEntry={props.loadEntry}
                    onToggle={onToggle}
                    onChangeKey={props.onChangeKey}
                  />
                </ErrorBoundary>
              </div>
            );
          })}
          {!idle && requests.length === 0 && <RunStatus run={run} />}
        </div>
      </div>
      {items.length > 0 && (items.at(-1)?.index ?? 0) < rows.length - 1 && (
        <Button className="pw-jump" onClick={() => virtualizer.scrollToEnd()}>
          <ArrowDown />
          {labels.jumpToLatest}
        </Button>
      )}
    </div>
  );
}
