import { useEffect, useRef, useState } from "react";
import { useKit } from "../foundation/KitProvider.tsx";
import type { Token } from "./highlighter.ts";

const MAX_HIGHLIGHTED_LENGTH = 100_000;
/** Between two requests for code that keeps growing. */
const PAUSE_MS = 150;

interface Highlighted {
  code: string;
  language: string;
  lines: Token[][];
}

/** The lines that are still right for `code`: all of them, or those that were complete when it was shorter. */
function validLines(done: Highlighted, code: string, language: string): Token[][] {
  if (done.language !== language || !code.startsWith(done.code)) return [];
  return code === done.code ? done.lines : done.lines.slice(0, -1);
}

/** Tokens for the first lines of `code`. A line keeps its identity while more are added. */
export function useHighlight(code: string, language: string): Token[][] {
  const { highlighter } = useKit();
  const [done, setDone] = useState<Highlighted>({ code: "", language, lines: [] });
  const wanted = useRef({ code, language, working: false });

  useEffect(() => {
    const job = Object.assign(wanted.current, { code, language });
    if (!highlighter || !language || job.working) return;
    job.working = true;
    void (async () => {
      for (
        let last = done;
        (last.code !== job.code || last.language !== job.language) && job.code.length <= MAX_HIGHLIGHTED_LENGTH;
      ) {
        const { code, language } = job;
        const kept = validLines(last, code, language);
        last = { code, language, lines: kept.concat((await highlighter(code, language, kept.length)) ?? []) };
        setDone(last);
        await new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
      }
      job.working = false;
    })();
  }, [highlighter, code, language, done]);

  return validLines(done, code, language);
}
