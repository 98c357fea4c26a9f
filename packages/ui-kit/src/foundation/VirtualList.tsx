import { useVirtualizer } from "@tanstack/react-virtual";
import { type ReactElement, type ReactNode, useCallback, useLayoutEffect, useRef } from "react";

export interface VirtualListProps<Item extends { key: string }> {
  items: Item[];
  heightOf(item: Item): number;
  /** Scrolled into view at first. */
  initialIndex?: number;
  children(item: Item): ReactNode;
}

/** Rows of known height, of which only those on screen exist. It fills its flex parent. */
export function VirtualList<Item extends { key: string }>({
  items,
  heightOf,
  initialIndex,
  children,
}: VirtualListProps<Item>): ReactElement {
  const scroller = useRef<HTMLDivElement>(null);
  const virtualizer = useVirtualizer({
    count: items.length,
    getScrollElement: () => scroller.current,
    getItemKey: useCallback((index: number) => items[index]?.key ?? index, [items]),
    estimateSize: (index) => heightOf(items[index] as Item),
    overscan: 6,
    paddingEnd: 12,
    useFlushSync: false,
  });
  const first = useRef(initialIndex);
  useLayoutEffect(() => {
    if (first.current !== undefined) virtualizer.scrollToIndex(first.current, { align: "center" });
  }, [virtualizer]);
  return (
    <div ref={scroller} className="pw-virtual-list">
      <div style={{ height: virtualizer.getTotalSize() }}>
        {virtualizer.getVirtualItems().map(({ key, index, start, size }) => (
          <div key={key} className="pw-list-row" style={{ top: start, height: size }}>
            {children(items[index] as Item)}
          </div>
        ))}
      </div>
    </div>
  );
}
