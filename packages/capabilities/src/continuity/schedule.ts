import { Cron } from "croner";

export interface Schedule {
  /** As typed. */
  when: string;
  repeats: boolean;
  /** The first time after `now`, in milliseconds. */
  next(now: number): number | undefined;
}

export const CRON_USAGE =
  "Use /cron in 30m PROMPT, /cron at 14:30 PROMPT, /cron every 10m PROMPT, or five cron fields and a prompt. " +
  "/cron lists them, and /cron remove ID removes one.";

const UNIT_MS: Record<string, number> = { s: 1000, m: 60_000, h: 3_600_000, d: 86_400_000 };
const SHORTEST_INTERVAL_MS = 60_000;
const LONGEST_WAIT_MS = 366 * 86_400_000;
const SPAN =
  /^(in|every)\s+(\d+(?:\.\d+)?)\s*(s(?:ec(?:ond)?s?)?|m(?:in(?:ute)?s?)?|h(?:rs?|ours?)?|d(?:ays?)?)(?=\s|$)/i;
const CLOCK = /^at\s+(\d{1,2})(?::(\d\d))?\s*([ap]m)?(?=\s|$)/i;
const FIELDS = /^["']?((?:[\d*][\d*/,-]*\s+){3}[\w*/,-]+\s+[\w*/,#-]+)["']?(?=\s|$)/;

function byPattern(when: string, pattern: string, repeats: boolean): Schedule {
  const cron = new Cron(pattern);
  return { when, repeats, next: (now) => cron.nextRun(new Date(now))?.getTime() };
}

/** The schedule at the start of `text`. */
export function parseSchedule(text: string): Schedule {
  const [span, word = "", amount, unit = ""] = SPAN.exec(text) ?? [];
  if (span) {
    const length = Number(amount) * (UNIT_MS[unit.charAt(0).toLowerCase()] ?? 0);
    const repeats = word.toLowerCase() === "every";
    if (repeats && length < SHORTEST_INTERVAL_MS) throw new Error("A prompt can repeat at most once a minute.");
    if (length > LONGEST_WAIT_MS) throw new Error("A prompt can be scheduled up to a year ahead.");
    return { when: span, repeats, next: (now) => now + length };
  }
  const [clock, hour, minute = "0", half] = CLOCK.exec(text) ?? [];
  if (clock) {
    if (Number(hour) > (half ? 12 : 23) || Number(minute) > 59) throw new Error(`“${clock}” is not a time of day.`);
    const hours = half ? (Number(hour) % 12) + (half.toLowerCase() === "pm" ? 12 : 0) : Number(hour);
    return byPattern(clock, `${Number(minute)} ${hours} * * *`, false);
  }
  const [fields, pattern] = FIELDS.exec(text) ?? [];
  if (fields && pattern) return byPattern(fields, pattern, true);
  throw new Error(CRON_USAGE);
}
