import { isUtf8 } from "node:buffer";
import { constants } from "node:fs";
import { access, readFile } from "node:fs/promises";
import { basename } from "node:path";
import { ProtocolError } from "@pi-workbench/agent-host/protocol";
import writeFileAtomic from "write-file-atomic";
import { digestOf } from "../project/read-file.ts";

/** A text field turns every line ending into LF. Lines that were there get their own back, and new ones the first's. */
function withEndingsOf(original: string, text: string): string {
  if (!original.includes("\r")) return text;
  const lines = [...original.matchAll(/([^\r\n]*)(\r\n|\r|\n|$)/g)].filter(([, , ending]) => ending).reverse();
  const byText = Map.groupBy(lines, ([, line]) => line);
  const usual = lines.at(-1)?.[2];
  const edited = text.split(/\r\n|\r|\n/);
  return edited
    .map((line, i) => (i === edited.length - 1 ? line : line + (byText.get(line)?.pop()?.[2] ?? usual)))
    .join("");
}

export async function saveFile(path: string, text: string, digest: string): Promise<void> {
  await access(path, constants.W_OK);
  const bytes = await readFile(path);
  if (digestOf(bytes) !== digest) {
    throw new ProtocolError("conflict", `${basename(path)} has changed on disk since you began to edit it.`);
  }
  if (!isUtf8(bytes))
    throw new ProtocolError("bad_request", `${basename(path)} is not UTF-8, so saving would garble it.`);
  const original = bytes.toString();
  const mark = original.startsWith("\uFEFF") ? "\uFEFF" : "";
  await writeFileAtomic(path, mark + withEndingsOf(original.slice(mark.length), text));
}
