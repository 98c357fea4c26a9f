import type { Segment } from "@pi-workbench/session-store/entries";
import { ArrowDown } from "lucide-react";
import { type ReactElement, type ReactNode, useCallback, useEffect, useMemo, useRef, useState } from "react";
import { Banner } from "../foundation/Banner.tsx";
import { Button } from "../foundation/Button.tsx";
import { ErrorBoundary } from "../foundation/ErrorBoundary.tsx";
import { useLabels } from "../foundation/KitProvider.tsx";
import { OpenPathContext } from "../markdown/OpenPath.tsx";
import type { NestedCall } from "../tools/NestedCalls.tsx";
import type { LiveCall } from "./CallRow.tsx";
import { Minimap } from "./Minimap.tsx";
import { type ActiveRun, RunStatus } from "./RunStatus.tsx";
import { type Reader, ReaderContext, type TranscriptHooks } from "./reader.ts";
import type { Row } from "./rows.ts";
import { TranscriptRow } from "./TranscriptRow.tsx";
import { type RowSources, useRows } from "./use-rows.ts";
import { HEADROOM_PX, type TranscriptPlace, useScrolling } from "./use-scrolling.ts";
import { useTextHighlight } from "./use-text-highlight.ts";

export interface TranscriptProps extends RowSources {
  run?: ActiveRun | { phase: "idle" };
  /** Said in place of the phase. */
  workingMessage?: string | null;
  /** Running tools' output so far, and the calls that they have made, by tool call id. */
  toolOutput?: Record<string, string>;
  nestedCalls?: Record<string, NestedCall[]>;
  /** What waits for the user. A request with a `toolCallId` marks that call. */
  requests?: { id: string; toolCallId?: string }[];
  /** By entry id. */
  entryLabels?: Record<string, string>;
  /** Each new object scrolls to the entry at this offset. With `reveal`, it is marked and whatever hides it opens. */
  focus?: { at: number; reveal?: boolean };
  /** Marked wherever it shows. */
  highlight?: string;
  place?: TranscriptPlace;
  /** Shown in place of the rows. */
  empty?: ReactNode;
  hooks?: TranscriptHooks;
  /** Called for each segment of `earlier` that is near the screen and not loaded. */
  onLoadSegment?(segment: Segment): void;
}

/** How far past the screen to load, so that scrolling rarely meets a gap. */
const LOAD_AHEAD_PX = 1500;

const holds = (row: Row, at: number | undefined): boolean =>
  at !== undefined &&
  (row.at === at ||
    (row.kind === "tool" && row.result?.at === at) ||
    (row.kind === "lookups" && row.rows.some((inner) => holds(inner, at))));

export function Transcript(props: TranscriptProps): ReactElement {
  const { run = { phase: "idle" }, requests = [], hooks, entryLabels, onLoadSegment } = props;
  const labels = useLabels();
  const scroller = useRef<HTMLDivElement>(null);
  const [place] = useState<TranscriptPlace>(props.place ?? {});
  const [opened, setOpened] = useState(place.opened ?? {});
  place.opened = opened;
  const idle = run.phase === "idle";

  const { saved, live, turns } = useRows(props, idle);
  const rowAt = (index: number): Row | undefined => saved[index] ?? live[index - saved.length];
  const { virtualizer, jumpTo } = useScrolling({
    scroller,
    saved,
    live,
    place,
    focus: props.focus,
    lastSent: props.pending?.at(-1)?.clientId,
  });
  const items = virtualizer.getVirtualItems();
  useTextHighlight(scroller, props.highlight, props.focus);

  const top = virtualizer.scrollOffset ?? 0;
  const indexAt = (offset: number): number => virtualizer.getVirtualItemForOffset(Math.max(0, offset))?.index ?? 0;
  const [loadFrom, loadTo] = [indexAt(top - LOAD_AHEAD_PX), indexAt(top + LOAD_AHEAD_PX * 1.5)];
  useEffect(() => {
    for (const row of saved.slice(loadFrom, loadTo + 1)) if (row.kind === "gap") onLoadSegment?.(row.segment);
  }, [saved, loadFrom, loadTo, onLoadSegment]);

  const focusedAt = props.focus?.reveal ? props.focus.at : undefined;
  const reader = useMemo(
    (): Reader => ({
      ...hooks,
      opened,
      focusedAt,
      sought: props.highlight,
      entryLabels,
      toggle: (key, open) => setOpened((all) => ({ ...all, [key]: open })),
    }),
    [hooks, opened, focusedAt, props.highlight, entryLabels],
  );
  const turnOf = (index: number): number =>
    Math.max(
      0,
      turns.findLastIndex((turn) => turn.index <= index),
    );
  const jump = useCallback((turn: number) => jumpTo(turns[turn]?.at ?? 0), [jumpTo, turns]);
  const awayFromEnd =
    items.length > 0 && virtualizer.getTotalSize() - top - (virtualizer.scrollRect?.height ?? 0) > 200;

  function liveCall(row: Row): LiveCall | undefined {
    if (row.kind !== "tool" || row.result || idle || (row.source && !row.inLastReply)) return undefined;
    const { id } = row.call;
    const waiting = requests.some(({ toolCallId }) => toolCallId?.split("/")[0] === id);
    return {
      liveStatus: waiting ? "waiting" : "running",
      liveOutput: props.toolOutput?.[id],
      liveNested: props.nestedCalls?.[id],
    };
  }

  const streamed = props.reply?.at(-1)?.type;
  const doing =
    props.workingMessage ?? (streamed === "thinking" ? labels.thinking : streamed ? labels.phaseWriting : undefined);
  return (
    <div className="pw-transcript">
      {/* Rows come and go with scrolling, which a live region would read out as news. */}
      <div ref={scroller} role="log" aria-label={labels.transcript} aria-live="off" tabIndex={0}>
        {props.empty}
        <ReaderContext value={reader}>
          <OpenPathContext value={hooks?.onOpenPath}>
            <div
              className="pw-transcript-rows"
              hidden={Boolean(props.empty)}
              style={{ height: virtualizer.getTotalSize() }}
            >
              {items.map(({ key, index, start }) => {
                const row = rowAt(index) as Row;
                const height = row.kind === "gap" ? virtualizer.options.estimateSize(index) : undefined;
                return (
                  <div
                    key={key}
                    ref={virtualizer.measureElement}
                    className="pw-row"
                    data-index={index}
                    data-kind={row.kind}
                    data-focused={holds(row, focusedAt) || undefined}
                    style={{ top: start, height }}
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
                        turn={row.kind === "user" ? turnOf(index) + 1 : undefined}
                        {...liveCall(row)}
                      />
                    </ErrorBoundary>
                  </div>
                );
              })}
              {!idle && requests.length === 0 && <RunStatus run={run} doing={doing} />}
            </div>
          </OpenPathContext>
        </ReaderContext>
      </div>
      {turns.length > 2 && (
        <Minimap
          turns={turns}
          current={awayFromEnd ? turnOf(indexAt(top + HEADROOM_PX + 8)) : turns.length - 1}
          onJump={jump}
        />
      )}
      {awayFromEnd && (
        <Button className="pw-jump" onClick={() => virtualizer.scrollToEnd()}>
          <ArrowDown />
          {labels.jumpToLatest}
        </Button>
      )}
    </div>
  );
}
