export type Token = [text: string, color?: string];

/** Resolves to the tokens of each line from `firstLine` on, or to `undefined` for a language it does not know. */
export type Highlighter = (code: string, language: string, firstLine: number) => Promise<Token[][] | undefined>;

export interface HighlightRequest {
  id: number;
  code: string;
  language: string;
  firstLine: number;
}

export interface HighlightResponse {
  id: number;
  lines?: Token[][];
}

/** `start` makes a worker that imports `@pi-workbench/ui-kit/highlight-worker`. It is called on first use. */
export function workerHighlighter(start: () => Worker): Highlighter {
  const waiting = new Map<number, (lines?: Token[][]) => void>();
  let worker: Worker | undefined;
  let lastId = 0;
  return (code, language, firstLine) =>
    new Promise((resolve) => {
      if (!worker) {
        worker = start();
        worker.onmessage = ({ data }: MessageEvent<HighlightResponse>) => {
          waiting.get(data.id)?.(data.lines);
          waiting.delete(data.id);
        };
      }
      waiting.set(++lastId, resolve);
      worker.postMessage({ id: lastId, code, language, firstLine } satisfies HighlightRequest);
    });
}

/** A file's extension, or its whole name if it has none, such as `Dockerfile`. */
export function languageOf(path: string): string {
  return path.split(/[\\/.]/).at(-1) ?? "";
}
