import { type RefObject, useEffect, useState } from "react";

const MARGIN = "1500px 0px";

export function scrollerOf(element: Element): Element | null {
  let parent = element.parentElement;
  while (
    parent &&
    !(parent.scrollHeight > parent.clientHeight && /auto|scroll/.test(getComputedStyle(parent).overflowY))
  )
    parent = parent.parentElement;
  return parent;
}

/** Whether an element is on screen, or about to be. While `watching` is false it counts as near. */
export function useNear(element: RefObject<Element | null>, watching: boolean): boolean {
  const [near, setNear] = useState(!watching);
  useEffect(() => {
    if (!watching || !element.current) return;
    const options = { root: scrollerOf(element.current), rootMargin: MARGIN };
    const observer = new IntersectionObserver((changes) => setNear(Boolean(changes.at(-1)?.isIntersecting)), options);
    observer.observe(element.current);
    return () => observer.disconnect();
  }, [element, watching]);
  return near || !watching;
}
