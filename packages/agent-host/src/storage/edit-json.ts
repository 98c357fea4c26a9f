import { mkdirSync } from "node:fs";
import { dirname } from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import { isDeepStrictEqual } from "node:util";
import {
  applyEdits,
  createScanner,
  findNodeAtLocation,
  type JSONPath,
  modify,
  type Node,
  parseTree,
} from "jsonc-parser";
import lockfile from "proper-lockfile";
import writeFileAtomic from "write-file-atomic";
import { ProtocolError } from "../protocol/errors.ts";
import { isObject, type JsonObject, parseJson, readJson } from "./read-json.ts";

/** A little longer than it takes a dead process's lock to go stale. */
const LOCK_WAIT_MS = 12_000;

const cut = (text: string, from: number, to: number): string => text.slice(0, from) + text.slice(to);

function commaAfter(text: string, { offset, length }: Node): number | undefined {
  const scanner = createScanner(text, true);
  scanner.setPosition(offset + length);
  scanner.scan();
  return text[scanner.getTokenOffset()] === "," ? scanner.getTokenOffset() : undefined;
}

/** jsonc-parser's own removal takes the neighbours' comments with it. */
function remove(text: string, path: JSONPath): string {
  const value = findNodeAtLocation(parseTree(text) as Node, path) as Node;
  const node = value.parent?.type === "property" ? value.parent : value;
  const siblings = node.parent?.children ?? [];
  const previous = siblings[siblings.indexOf(node) - 1];
  const own = commaAfter(text, node);
  const start = text.slice(0, node.offset).trimEnd().length;
  const rest = own === undefined ? text : cut(text, own, own + 1);
  const endsLine = /^[ \t]*\r?\n/.test(rest.slice(node.offset + node.length));
  const without = cut(
    rest,
    endsLine || !text.slice(start, node.offset).includes("\n") ? start : node.offset,
    node.offset + node.length,
  );
  const earlier = own === undefined && previous ? commaAfter(text, previous) : undefined;
  return earlier === undefined ? without : cut(without, earlier, earlier + 1);
}

/** The smallest edits that turn `before` into `after`, so that comments and layout stay. */
function patch(text: string, path: JSONPath, before: unknown, after: unknown): string {
  if (isDeepStrictEqual(before, after)) return text;
  if (after === undefined) return remove(text, path);
  if (isObject(before) && isObject(after)) {
    const keys = [...new Set([...Object.keys(before), ...Object.keys(after)])];
    return keys.reduce((edited, key) => patch(edited, [...path, key], before[key], after[key]), text);
  }
  if (Array.isArray(before) && Array.isArray(after)) {
    if (before.length <= after.length)
      return after.reduce((edited, item, index) => patch(edited, [...path, index], before[index], item), text);
    const gone = before.findIndex((item, index) => !isDeepStrictEqual(item, after[index]));
    return patch(remove(text, [...path, gone]), path, before.toSpliced(gone, 1), after);
  }
  const indent = /^[ \t]+(?=")/m.exec(text)?.[0] ?? "  ";
  const formattingOptions = { insertSpaces: indent[0] === " ", tabSize: indent.length };
  return applyEdits(text, modify(text, path, after, { formattingOptions }));
}

/** The lock that pi takes. It waits only 200 ms for one, so ours is never held across an `await`. */
async function locked(path: string, work: () => void): Promise<void> {
  for (const deadline = Date.now() + LOCK_WAIT_MS; Date.now() < deadline; await pause(20)) {
    let release: (() => void) | undefined;
    try {
      release = lockfile.lockSync(path, { realpath: false });
      return work();
    } catch (error) {
      if (Object(error).code !== "ELOCKED") throw error;
    } finally {
      release?.();
    }
  }
  throw new ProtocolError("conflict", `Another program keeps ${path} locked. Nothing was changed.`);
}

/** `change` mutates what the file holds at this moment. A malformed file is refused, and the write is atomic. */
export async function editJson(path: string, change: (json: JsonObject) => void, newFileMode?: number): Promise<void> {
  mkdirSync(dirname(path), { recursive: true });
  await locked(path, () => {
    const { text, json, problem = "" } = readJson(path);
    if (!json) throw new ProtocolError("damaged", problem);
    const changed = structuredClone(json);
    change(changed);
    const wanted: unknown = JSON.parse(JSON.stringify(changed));
    if (isDeepStrictEqual(json, wanted)) return;
    const bom = text.startsWith("\uFEFF") ? "\uFEFF" : "";
    const edited = patch(text.trim() ? text.slice(bom.length) : "{}\n", [], json, wanted);
    if (!isDeepStrictEqual(parseJson(edited), { value: wanted }))
      throw new ProtocolError("damaged", `${path} names a key twice, so it cannot be changed safely.`);
    writeFileAtomic.sync(path, bom + edited, text ? {} : { mode: newFileMode });
  });
}

/** The object under `key`, made if it is missing. */
export function section(json: JsonObject, key: string): JsonObject {
  json[key] ??= {};
  const value = json[key];
  if (!isObject(value)) throw new ProtocolError("damaged", `"${key}" should be an object. Nothing was changed.`);
  return value;
}
