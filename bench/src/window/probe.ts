export interface Probe {
  /** Resolves to the time, since 1970, of the first paint that has this text; or to `null` after the time-out. */
  painted(text: string, timeoutMs: number): Promise<number | null>;
  /** When the last click, key or input began. */
  lastInput: number;
  keyToPaint: number[];
  longTasks: number[];
}

declare global {
  var probe: Probe;
  var awaited: Promise<number | null>;
}

/** Runs in the page before its own scripts. */
export function installProbe(): void {
  const now = (): number => performance.timeOrigin + performance.now();
  const afterPaint = (done: () => void): void =>
    void requestAnimationFrame(() => {
      const channel = new MessageChannel();
      channel.port1.onmessage = done;
      channel.port2.postMessage(null);
    });

  globalThis.probe = {
    lastInput: 0,
    keyToPaint: [],
    longTasks: [],
    painted: (text, timeoutMs) =>
      new Promise((resolve) => {
        const has = (node: Node): boolean =>
          !["SCRIPT", "TEXTAREA"].includes((node.parentNode ?? node).nodeName) &&
          Boolean(node.textContent?.includes(text));
        const observer = new MutationObserver((changes) => {
          if (
            !changes.some((change) =>
              change.type === "characterData" ? has(change.target) : [...change.addedNodes].some(has),
            )
          )
            return;
          observer.disconnect();
          afterPaint(() => resolve(now()));
        });
        observer.observe(document, { childList: true, characterData: true, subtree: true });
        setTimeout(() => {
          observer.disconnect();
          resolve(null);
        }, timeoutMs);
      }),
  };
  for (const type of ["click", "keydown", "input"]) {
    addEventListener(
      type,
      ({ timeStamp }) => {
        probe.lastInput = performance.timeOrigin + timeStamp;
        if (type === "keydown") afterPaint(() => probe.keyToPaint.push(performance.now() - timeStamp));
      },
      true,
    );
  }
  new PerformanceObserver((list) => probe.longTasks.push(...list.getEntries().map(({ duration }) => duration))).observe(
    { type: "longtask" },
  );
}
