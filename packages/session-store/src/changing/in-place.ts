import { appendFile } from "node:fs/promises";
import { diagnose } from "../damage/diagnose.ts";
import { rewriteSoundly } from "../damage/repair.ts";
import { newEntryId } from "../damage/sound-entries.ts";
import type { SessionHeader } from "../entries/types.ts";
import { SessionError } from "../errors.ts";
import { linesForward } from "../reading/lines.ts";
import { recordsIn } from "../reading/records.ts";
import { SessionFile } from "../reading/session-file.ts";
import { readTree } from "../tree/tree.ts";
import { replaceFile } from "./write.ts";

/** One write of one line, under the active branch's last entry, as pi does it. */
async function append(file: SessionFile, type: string, fields: object): Promise<void> {
  const size = await file.size();
  const { buffer: lastByte } = await file.handle.read(Buffer.alloc(1), 0, 1, size - 1);
  const parentId = (await file.entriesBefore(size).next()).value?.fields.id ?? null;
  const links = file.version < 2 ? {} : { id: newEntryId(), parentId };
  const line = JSON.stringify({ type, ...links, timestamp: new Date().toISOString(), ...fields });
  await appendFile(file.path, `${lastByte[0] === 0x0a ? "" : "\n"}${line}\n`);
}

/** An empty name removes it. */
export async function renameSession(path: string, name: string): Promise<void> {
  await using file = await SessionFile.open(path);
  await append(file, "session_info", { name: name.replace(/[\r\n]+/g, " ").trim() });
}

/** An empty label removes it. */
export async function labelEntry(path: string, entryId: string, label: string): Promise<void> {
  await using file = await SessionFile.open(path);
  (await readTree(file, await file.size())).indexOf(entryId);
  if (file.version >= 2) return await append(file, "label", { targetId: entryId, label: label.trim() || undefined });
  // pi would give a version 1 file new ids, and the label would point at nothing.
  await rewriteSoundly(file, await diagnose(file));
  await labelEntry(path, entryId, label);
}

/** Changes the header's line, and keeps every other byte. */
export async function changeHeader(path: string, changes: Partial<SessionHeader>): Promise<void> {
  await using file = await SessionFile.open(path);
  const size = await file.size();
  const bytes = (start: number, end: number): AsyncIterable<Buffer> | Buffer[] =>
    start < end ? file.handle.createReadStream({ start, end: end - 1, autoClose: false }) : [];
  for await (const lines of linesForward(file.handle, 0, size)) {
    for (const line of lines) {
      const [record] = recordsIn(line);
      if (!record) continue;
      if (record.fields.type !== "session" || record.recovered)
        throw new SessionError("damaged", `The header of ${path} is damaged. Repair the session first.`);
      const { branchedFrom: _legacy, ...header } = { branchedFrom: undefined, ...file.header, ...changes };
      return await replaceFile(
        file,
        size,
        (async function* () {
          yield* bytes(0, line.at);
          yield JSON.stringify(header);
          yield* bytes(line.at + line.length, size);
        })(),
      );
    }
  }
}
