import { type RefObject, useEffect } from "react";

const NAME = "pw-found";

function rangesOf(root: HTMLElement, text: string): Range[] {
  const pattern = new RegExp(text.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&"), "giu");
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  const ranges: Range[] = [];
  for (let node = walker.nextNode(); node; node = walker.nextNode()) {
    for (const { index, 0: found } of node.textContent?.matchAll(pattern) ?? []) {
      const range = new Range();
      range.setStart(node, index);
      range.setEnd(node, index + found.length);
      ranges.push(range);
    }
  }
  return ranges;
}

/** Marks `text` wherever it is on screen, without touching the DOM, and brings its first place in the focused row into view. */
export function useTextHighlight(
  scroller: RefObject<HTMLElement | null>,
  text: string | undefined,
  focus: object | undefined,
): void {
  useEffect(() => {
    const root = scroller.current;
    if (!root || !text || !CSS.highlights) return;
    let revealed = !focus;
    let frame = 0;
    const mark = (): void => {
      const ranges = rangesOf(root, text);
      CSS.highlights.set(NAME, new Highlight(...ranges));
      const first = revealed
        ? undefined
        : ranges.find((range) => range.startContainer.parentElement?.closest("[data-focused] :not(.pw-truncate)"));
      if (!first) return;
      revealed = true;
      const box = first.startContainer.parentElement?.closest("pre");
      for (const view of box ? [box, root] : [root]) {
        const [{ top, bottom }, frameOf] = [first.getBoundingClientRect(), view.getBoundingClientRect()];
        if (top < frameOf.top || bottom > frameOf.bottom) view.scrollTop += top - frameOf.top - frameOf.height / 3;
      }
    };
    const schedule = (): void => {
      cancelAnimationFrame(frame);
      frame = requestAnimationFrame(mark);
    };
    const observer = new MutationObserver(schedule);
    observer.observe(root, { childList: true, characterData: true, subtree: true });
    schedule();
    return () => {
      observer.disconnect();
      cancelAnimationFrame(frame);
      CSS.highlights.delete(NAME);
    };
  }, [scroller, text, focus]);
}
