import { useEffect, useState } from "react";
import { useKit } from "../foundation/KitProvider.tsx";
import type { Token } from "./highlighter.ts";

const MAX_HIGHLIGHTED_LENGTH = 100_000;

/**
 * Tokens for the first lines of `code`: none until the highlighter answers, and while the code is still growing,
 * those of the lines that were complete when it last did. One request is in flight at a time.
 */
export function useHighlight(code: string, language: string): Token[][] {
  const { highlighter } = useKit();
  const [done, setDone] = useState({ code: "", language, lines: [] as Token[][] });
  const [busy, setBusy] = useState(false);
  const current = done.code === code && done.language === language;

  useEffect(() => {
    if (!highlighter || !language || current || busy || code.length > MAX_HIGHLIGHTED_LENGTH) return;
    setBusy(true);
    void highlighter(code, language).then((lines = []) => {
      setDone({ code, language, lines });
      setBusy(false);
    });
  }, [highlighter, code, language, current, busy]);

  if (current) return done.lines;
  return code.startsWith(done.code) ? done.lines.slice(0, -1) : [];
}
