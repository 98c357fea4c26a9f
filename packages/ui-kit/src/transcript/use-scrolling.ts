import { useVirtualizer, type VirtualItem, type Virtualizer } from "@tanstack/react-virtual";
import { type RefObject, useCallback, useDeferredValue, useEffect, useLayoutEffect, useRef } from "react";
import type { Row } from "./rows.ts";

/** Where the reader was. Give a session's transcript the same object each time, and it opens there. */
export interface TranscriptPlace {
  opened?: Record<string, boolean>;
  scroll?: { offset: number; measurements: VirtualItem[] };
  /** The last `focus` that was acted on. */
  visited?: object;
}

interface Options {
  scroller: RefObject<HTMLElement | null>;
  saved: Row[];
  live: Row[];
  place: TranscriptPlace;
  focus?: { at: number };
  /** Changes when the reader sends something. */
  lastSent?: string;
}

const FOLLOW_WITHIN_PX = 40;
/** Room for the run's status. Always there, so that the text does not move when a run starts or ends. */
const FOOTER_PX = 52;
/** Left above a row that is jumped to, so that the find bar does not cover it. */
export const HEADROOM_PX = 56;

function estimateHeight(row: Row | undefined): number {
  if (row?.kind === "gap") return (row.segment.prompt === undefined ? 0 : 70) + row.segment.count * 44;
  if (row?.kind === "text") return 38 + Math.floor(row.text.length / 70) * 22;
  return row?.kind === "user" ? 70 : row?.kind === "custom" ? 0 : 28;
}

/** The first row of the entry at an offset or, if it has none of its own, the row that holds it. */
function rowIndexAt(rows: Row[], at: number): number {
  const holder = rows.findIndex((row) => row.at === at || (row.kind === "tool" && row.result?.at === at));
  return holder === -1
    ? Math.max(
        0,
        rows.findLastIndex((row) => (row.at ?? Number.POSITIVE_INFINITY) <= at),
      )
    : holder;
}

export function useScrolling({ scroller, saved, live, place, focus, lastSent }: Options): {
  virtualizer: Virtualizer<HTMLElement, Element>;
  jumpTo(at: number): void;
} {
  // The virtualizer lays out every row again when this function changes, so it must not change with each frame's text.
  const liveKeys = live.map(({ key }) => key).join("\n");
  const getItemKey = useCallback(
    (index: number) => saved[index]?.key ?? liveKeys.split("\n")[index - saved.length] ?? index,
    [saved, liveKeys],
  );
  // Rows beyond the screen wait until those on it are painted.
  const overscan = useDeferredValue(2, 0);
  const virtualizer = useVirtualizer({
    count: saved.length + live.length,
    getScrollElement: () => scroller.current,
    getItemKey,
    estimateSize: (index) => estimateHeight(saved[index] ?? live[index - saved.length]),
    // Starting at the end saves drawing the top of the page only to scroll away from it.
    initialOffset: () =>
      place.scroll?.offset ??
      Math.max(0, saved.reduce((height, row) => height + estimateHeight(row), 0) - (globalThis.innerHeight ?? 0) / 2),
    initialMeasurementsCache: place.scroll?.measurements,
    anchorTo: "end",
    followOnAppend: true,
    scrollEndThreshold: FOLLOW_WITHIN_PX,
    scrollPaddingStart: HEADROOM_PX,
    paddingStart: 12,
    paddingEnd: FOOTER_PX,
    overscan,
    useFlushSync: false,
  });

  useLayoutEffect(() => {
    if (!place.scroll) virtualizer.scrollToEnd();
    const element = scroller.current as HTMLElement;
    return () => {
      // The virtualizer has let go of the element by now, and would always say that it is at the end.
      const atEnd = element.scrollHeight - element.scrollTop - element.clientHeight <= FOLLOW_WITHIN_PX;
      place.scroll = atEnd ? undefined : { offset: element.scrollTop, measurements: virtualizer.takeSnapshot() };
    };
  }, [virtualizer, scroller, place]);

  const sentBefore = useRef(lastSent);
  useLayoutEffect(() => {
    if (lastSent && lastSent !== sentBefore.current) virtualizer.scrollToEnd();
    sentBefore.current = lastSent;
  }, [virtualizer, lastSent]);

  // The virtualizer aims at an index, and rows that load above the target change it.
  const target = useRef<{ at: number; index?: number; inGap?: boolean }>(undefined);
  const aim = useCallback(() => {
    if (!target.current) return;
    const { at, index: before, inGap } = target.current;
    const index = rowIndexAt(saved, at);
    target.current = { at, index, inGap: saved[index]?.kind === "gap" };
    if (index !== before || inGap !== target.current.inGap) virtualizer.scrollToIndex(index, { align: "start" });
  }, [virtualizer, saved]);
  const jumpTo = useCallback(
    (at: number) => {
      target.current = { at };
      aim();
    },
    [aim],
  );
  useLayoutEffect(() => {
    if (focus && place.visited !== focus) target.current = { at: focus.at };
    place.visited = focus;
    aim();
  }, [aim, focus, place]);
  useEffect(() => {
    const done = new AbortController();
    const letGo = ({ type }: Event): void => {
      if (type !== "keydown" || !target.current?.inGap) target.current = undefined;
    };
    for (const type of ["wheel", "pointerdown", "keydown"])
      document.addEventListener(type, letGo, { capture: true, passive: true, signal: done.signal });
    return () => done.abort();
  }, []);

  // The virtualizer follows only a new last row, and a reply goes in above the prompts that are waiting to steer it.
  const following = useRef({ atEnd: !place.scroll, top: 0 });
  useEffect(() => {
    const element = scroller.current as HTMLElement;
    const note = (): void => {
      const { scrollHeight, scrollTop: top, clientHeight } = element;
      const stays = following.current.atEnd && top >= following.current.top;
      following.current = { top, atEnd: stays || scrollHeight - top - clientHeight <= FOLLOW_WITHIN_PX };
    };
    element.addEventListener("scroll", note, { passive: true });
    return () => element.removeEventListener("scroll", note);
  }, [scroller]);
  useLayoutEffect(() => {
    if (lastSent && liveKeys && saved && following.current.atEnd && !target.current) virtualizer.scrollToEnd();
  }, [virtualizer, lastSent, liveKeys, saved]);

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
  }, [virtualizer, scroller]);

  return { virtualizer, jumpTo };
}
