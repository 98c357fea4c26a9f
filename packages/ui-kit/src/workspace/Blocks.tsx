import { useVirtualizer } from "@tanstack/react-virtual";
import { type ReactElement, type ReactNode, useLayoutEffect, useRef } from "react";

const LINE_HEIGHT = 20;

export interface BlocksProps {
  label: string;
  count: number;
  linesIn(index: number): number;
  /** Scrolled to whenever it changes. */
  focus?: number | undefined;
  children(index: number): ReactNode;
}

/** Runs of lines, of which only those on screen exist. They are measured, since lines wrap. */
export function Blocks({ label, count, linesIn, focus, children }: BlocksProps): ReactElement {
  const scroller = useRef<HTMLElement>(null);
  const virtualizer = useVirtualizer({
    count,
    getScrollElement: () => scroller.current,
    estimateSize: (index) => linesIn(index) * LINE_HEIGHT,
    overscan: 1,
    useFlushSync: false,
  });
  useLayoutEffect(() => {
    if (focus !== undefined) virtualizer.scrollToIndex(focus, { align: "start" });
  }, [virtualizer, focus]);
  return (
    <section ref={scroller} className="pw-blocks" aria-label={label} tabIndex={0}>
      <div style={{ height: virtualizer.getTotalSize() }}>
        {virtualizer.getVirtualItems().map(({ index, start }) => (
          <div key={index} ref={virtualizer.measureElement} data-index={index} style={{ top: start }}>
            {children(index)}
          </div>
        ))}
      </div>
    </section>
  );
}

const MAX_LINE_LENGTH = 5000;

/** A minified file's one line would take seconds to lay out. */
export const clipLine = (text: string): string =>
  text.length > MAX_LINE_LENGTH ? `${text.slice(0, MAX_LINE_LENGTH)}…` : text;
