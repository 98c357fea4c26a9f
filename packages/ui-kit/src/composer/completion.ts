import type { ReactNode } from "react";

export interface Completion {
  /** What follows the `/` or the `@`. */
  value: string;
  description?: string;
  icon?: ReactNode;
}

export interface Trigger {
  sign: "/" | "@";
  query: string;
  /** Where the sign is in the text. */
  start: number;
}

/** A command is the text's first word. A file mention is any word that starts with `@`. */
export function triggerAt(text: string, caret: number): Trigger | undefined {
  const from = Math.max(0, caret - 200);
  const [, command, file] = /^\/(\S*)$|(?:^|\s)@([^\s@]*)$/.exec(text.slice(from, caret)) ?? [];
  if (command !== undefined && from === 0) return { sign: "/", query: command, start: 0 };
  return file === undefined ? undefined : { sign: "@", query: file, start: caret - file.length - 1 };
}

/** The text with the trigger's word replaced, and where the caret goes. A path with a space is quoted, as in pi. */
export function completed(
  text: string,
  { sign, query, start }: Trigger,
  { value }: Completion,
): { text: string; caret: number } {
  const head = `${text.slice(0, start)}${sign}${/\s/.test(value) ? `"${value}"` : value} `;
  return { text: head + text.slice(start + 1 + query.length).replace(/^\S* ?/, ""), caret: head.length };
}
