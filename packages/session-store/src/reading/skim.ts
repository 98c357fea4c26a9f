// Most of a session's bytes are tool output that neither a list nor a tree needs. A message line that starts and
// ends exactly as pi writes them is read by its two ends. Any other spacing or key order gets a full parse.
import { detach } from "./detach.ts";
import type { Line } from "./line.ts";

const HEAD =
  /\{"type":"message",(?:"id":"[\w-]+","parentId":(?:null|"[\w-]+"),)?"timestamp":"[\w:.-]+","message":\{"role":"(?=user",|assistant",|toolResult",)/y;
const TIME_KEY = ',"timestamp":';
/** The message's own time, with only plain values between it and the braces that close message and entry. */
const TAIL = /,"timestamp":\d{1,15}(?:,"(?!timestamp)\w+":(?:"[^"\\\n]*"|[\w.]+))*\}\}\r?(?=\n|$)/y;
const RESULT_ENDING = /(?<="isError":(?:true|false)(?:,"\w+":[\w.]+)?)/y;
const LINKS = /\{"type":"message","id":"([\w-]+)","parentId":(?:null|"([\w-]+)")/y;
const ROLES: Record<string, Skimmed["role"] | undefined> = { u: "user", a: "assistant", t: "toolResult" };

export interface Skimmed {
  role: "user" | "assistant" | "toolResult";
  time: number;
}

function matchesAt(pattern: RegExp, text: string, index: number): boolean {
  pattern.lastIndex = index;
  return index >= 0 && pattern.test(text);
}

function timeAt(text: string, key: number): number {
  let time = 0;
  for (let index = key + TIME_KEY.length, digit = 0; digit >= 0 && digit <= 9; digit = text.charCodeAt(index++) - 48)
    time = time * 10 + digit;
  return time;
}

/** The time of the message that this text ends with. */
export function skimTail(text: string): number | undefined {
  const key = text.lastIndexOf(TIME_KEY);
  return matchesAt(TAIL, text, key) && TAIL.lastIndex >= text.length - 1 ? timeAt(text, key) : undefined;
}

export function skim(line: Line): Skimmed | undefined {
  const {
    chunk: { text },
    start,
    end,
  } = line.ends;
  const role = matchesAt(HEAD, text, start) ? ROLES[text.charAt(HEAD.lastIndex)] : undefined;
  const key = role ? text.lastIndexOf(TIME_KEY, end - TIME_KEY.length) : -1;
  if (!role || !matchesAt(TAIL, text, key)) return undefined;
  // Ends that disagree are two entries on one line.
  return matchesAt(RESULT_ENDING, text, key) === (role === "toolResult")
    ? { role, time: timeAt(text, key) }
    : undefined;
}

/** For a line that `skim` accepted. */
export function skimLinks(line: Line): { id: string; parentId: string | null } | undefined {
  const { chunk, start } = line.ends;
  LINKS.lastIndex = start;
  const [, id, parentId = null] = LINKS.exec(chunk.text) ?? [];
  // V8 copies a short piece of a string, but a long one would keep the whole chunk alive.
  return id === undefined ? undefined : { id: id.length < 13 ? id : detach(id), parentId };
}
