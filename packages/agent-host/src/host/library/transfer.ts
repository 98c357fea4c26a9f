import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { type Session, SessionError, type SessionRef, type SessionStore } from "@pi-workbench/session-store";
import { type ExportOptions, exportSession } from "@pi-workbench/session-store/export";
import { ProtocolError } from "../../protocol/errors.ts";

const PREVIEW_LENGTH = 100_000;
const MAX_EXPORT_LENGTH = 100_000_000;

export async function exportText(
  session: Session,
  options: ExportOptions & { preview: boolean },
): Promise<{ text: string; complete: boolean }> {
  let text = "";
  for await (const piece of exportSession(session, options)) {
    if (options.preview && text.length > PREVIEW_LENGTH) return { text, complete: false };
    text += piece;
    if (text.length > MAX_EXPORT_LENGTH)
      throw new ProtocolError("too_large", "This export is over 100 MB. `pi-workbench export` can write it.");
  }
  return { text, complete: true };
}

export async function importUpload(store: SessionStore, name: string, base64: string): Promise<SessionRef> {
  const folder = await mkdtemp(join(tmpdir(), "pi-workbench-import-"));
  const path = join(folder, basename(name));
  try {
    await writeFile(path, base64, "base64");
    return await store.import(path);
  } catch (error) {
    throw error instanceof SessionError ? new SessionError(error.code, error.message.replace(path, name)) : error;
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}
