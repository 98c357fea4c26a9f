import type { Line } from "./line.ts";

/** A JSON object with a `type`, as it stands in the file: a header, an entry, or something foreign. */
export type Fields = { type: string } & Record<string, unknown>;

export interface PlacedRecord {
  at: number;
  fields: Fields;
  /** It shares its line with something else. */
  recovered?: true;
}

const RECORD_START =
  /\{\s*"type"\s*:\s*"(?:session|message|model_change|thinking_level_change|usage|compaction|context_edit|branch_summary|custom|custom_message|label|session_info)"/g;
// Each failed attempt can scan to the end of the line.
const MAX_FAILED_ATTEMPTS = 16;

export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null;
}

export function parseJson(bytes: Buffer): unknown {
  try {
    return JSON.parse(bytes.toString());
  } catch {
    return undefined;
  }
}

function isFields(value: unknown): value is Fields {
  return isObject(value) && typeof value.type === "string";
}

function endOfObject(text: string, start: number): number {
  let depth = 0;
  let inString = false;
  for (let index = start; index < text.length; index++) {
    const character = text[index];
    if (inString && character === "\\") index++;
    else if (character === '"') inString = !inString;
    else if (!inString && character === "{") depth++;
    else if (!inString && character === "}" && --depth === 0) return index + 1;
  }
  return start;
}

/** Whole records inside a line that is not JSON: after a BOM, or after half an entry that a crash left. */
function recover({ at, bytes }: Line): PlacedRecord[] {
  const text = bytes.toString("latin1"); // one character per byte, so indexes are offsets
  const records: PlacedRecord[] = [];
  let recoveredUpTo = 0;
  let failures = 0;
  for (const { index } of text.matchAll(RECORD_START)) {
    if (index < recoveredUpTo) continue;
    const end = endOfObject(text, index);
    const fields = parseJson(bytes.subarray(index, end));
    if (isFields(fields) && typeof fields.timestamp === "string") {
      records.push({ at: at + index, fields, recovered: true });
      recoveredUpTo = end;
    } else if (++failures === MAX_FAILED_ATTEMPTS) break;
  }
  return records;
}

/** One record for a sound line; none or several for a damaged one. */
export function recordsIn(line: Line): PlacedRecord[] {
  if (line.length < 2) return [];
  const value = parseJson(line.bytes);
  if (value === undefined) return recover(line);
  return isFields(value) ? [{ at: line.at, fields: value }] : [];
}

/** Entries that have no id are named after their offset, which is the same at every open. */
export function entryId({ at, fields }: PlacedRecord, version: number): string {
  return version >= 2 && typeof fields.id === "string" ? fields.id : `at-${at.toString(16)}`;
}

export function isEntry({ fields }: PlacedRecord): boolean {
  return fields.type === "message"
    ? isObject(fields.message) && typeof fields.message.role === "string"
    : fields.type !== "session";
}
