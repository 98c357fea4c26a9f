import type { Problem, ProblemKind } from "../entries/reports.ts";
import { Line } from "../reading/line.ts";
import { linesForward } from "../reading/lines.ts";
import { isEntry, type PlacedRecord, parseJson, recordsIn } from "../reading/records.ts";
import type { SessionFile } from "../reading/session-file.ts";
import { Tree } from "../tree/tree.ts";
import { TreeBuilder } from "../tree/tree-builder.ts";

/** Of each severity, so that a flood of harmless ones cannot hide one that matters. */
const MAX_LISTED = 1000;

export interface Diagnosis {
  problems: Problem[];
  tree: Tree;
  /** How much of the file was read. */
  size: number;
}

class Examination {
  readonly problems: Problem[] = [];
  readonly builder: TreeBuilder;
  readonly #version: number;
  readonly #lineOfNode: number[] = [];
  readonly #counts = { true: 0, false: 0 };
  #line = 0;
  #header: "awaited" | "seen" | "missing" = "awaited";
  #sawCrlf = false;

  constructor(version: number) {
    this.#version = version;
    this.builder = new TreeBuilder(version, (node, kind, message) =>
      this.#report(kind, message, true, this.#lineOfNode[node]),
    );
  }

  read(line: Line): void {
    this.#line++;
    const { at, bytes } = line;
    if (bytes.at(-1) === 0x0d && !this.#sawCrlf) {
      this.#sawCrlf = true;
      this.#report("crlf", "Lines end in CRLF, starting here. pi writes LF.", false);
    }
    const hasBom = at === 0 && bytes.toString("hex", 0, 3) === "efbbbf";
    if (hasBom)
      this.#report("bom", "The file starts with a byte order mark, which hides its first line from pi.", true);
    const content = hasBom ? Line.of(3, bytes.subarray(3)) : line;
    const records = recordsIn(content);
    if (records.length === 0) this.#unreadable(content.bytes);
    else if (records[0]?.recovered) {
      this.#report(
        "fused",
        `A line break is missing. ${records.length === 1 ? "One whole entry was" : `${records.length} whole entries were`} recovered.`,
        true,
      );
    }
    for (const record of records) this.#record(record);
  }

  #unreadable(bytes: Buffer): void {
    if (bytes.every((byte) => byte === 0x20 || byte === 0x09 || byte === 0x0d)) return;
    // pi skips what is not JSON, and takes any other JSON for an entry.
    const isJson = Boolean(parseJson(bytes));
    if (!isJson && bytes.toString("latin1", 0, 9).startsWith('{"'))
      this.#report("torn", "An entry is cut short or garbled, and can't be read.", false);
    else if (this.#header === "awaited")
      this.#report("before_header", "There is something above the session header.", isJson);
    else this.#report("junk", "This line is not a session entry.", isJson);
  }

  #record(record: PlacedRecord): void {
    const { fields } = record;
    if (fields.type === "session") {
      if (this.#header !== "awaited")
        this.#report("extra_header", "A session header in the middle of the file.", false);
      else if (typeof fields.id !== "string") this.#report("missing_field", "The header has no id.", true);
      this.#header = "seen";
    } else if (!isEntry(record))
      this.#report("missing_field", "A message entry has no message, or its message has no role.", true);
    else {
      if (this.#header === "awaited") {
        this.#header = "missing";
        this.#report("no_header", "The first entry has no session header above it.", true);
      }
      const { id, parentId, timestamp } = fields;
      if (this.#version >= 2 && typeof id !== "string") this.#report("missing_field", "An entry has no id.", true);
      if (this.#version >= 2 && parentId !== null && typeof parentId !== "string" && this.#lineOfNode.length > 0) {
        this.#report("missing_field", "An entry has no parentId.", true);
      }
      if (typeof timestamp !== "string") this.#report("missing_field", "An entry has no timestamp.", false);
      this.#lineOfNode.push(this.#line);
      this.builder.add(record);
    }
  }

  #report(kind: ProblemKind, message: string, affectsPi: boolean, line = this.#line): void {
    if (this.#counts[`${affectsPi}`]++ < MAX_LISTED) this.problems.push({ line, kind, message, affectsPi });
  }
}

export async function diagnose(file: SessionFile): Promise<Diagnosis> {
  const size = await file.size();
  const examination = new Examination(file.version);
  for await (const lines of linesForward(file.handle, 0, size)) for (const line of lines) examination.read(line);
  examination.builder.finish();
  return { problems: examination.problems.sort((a, b) => a.line - b.line), tree: new Tree(examination.builder), size };
}
