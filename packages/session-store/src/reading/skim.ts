// Most of a session's bytes are tool output that neither a list nor a tree needs. A message line that starts and
// ends exactly as pi writes them is read by its two ends. Any other spacing or key order gets a full parse.

const HEAD =
  /^\{"type":"message",(?:"id":"([\w-]+)","parentId":(?:null|"([\w-]+)"),)?"timestamp":"[\w:.-]+","message":\{"role":"(user|assistant|toolResult)",/;
const HEAD_BYTES = 192;
const TAIL_BYTES = 256;
/** The message's own time, with only plain values between it and the braces that close message and entry. */
const TAIL = /,"timestamp":(\d+)(?:,"(?!timestamp)\w+":(?:"[^"\\]*"|[\w.]+))*\}\}\r?\n?$/y;

export interface Skimmed {
  id: string | undefined;
  parentId: string | null;
  role: "user" | "assistant" | "toolResult";
  time: number;
}

/** The time of the message that these bytes end with, and whether it ends as a tool result does. */
export function skimTail(bytes: Buffer): { time: number; isResult: boolean } | undefined {
  const text = bytes.toString("latin1", Math.max(0, bytes.length - TAIL_BYTES));
  const start = text.lastIndexOf(',"timestamp":');
  TAIL.lastIndex = start;
  const time = start === -1 ? undefined : TAIL.exec(text)?.[1];
  return time === undefined ? undefined : { time: Number(time), isResult: text.includes('"isError":', start - 64) };
}

export function skim(bytes: Buffer): Skimmed | undefined {
  const head = HEAD.exec(bytes.toString("latin1", 0, HEAD_BYTES));
  const tail = head && skimTail(bytes);
  // Ends that disagree are two entries on one line.
  if (!head || !tail || tail.isResult !== (head[3] === "toolResult")) return undefined;
  return { id: head[1], parentId: head[2] ?? null, role: head[3] as Skimmed["role"], time: tail.time };
}
