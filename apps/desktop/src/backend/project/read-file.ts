import { isUtf8 } from "node:buffer";
import { hash } from "node:crypto";
import { readFile, realpath, stat } from "node:fs/promises";
import { basename, dirname, extname, isAbsolute, join, relative, resolve, sep } from "node:path";
import { ProtocolError } from "@pi-workbench/agent-host/protocol";
import { CREDENTIAL_FILES } from "@pi-workbench/policy/types";
import { expandHome } from "@pi-workbench/session-store";
import type { FileContent } from "../../shared/app-table.ts";

const MAX_BYTES = 8 * 1024 * 1024;
const MEDIA_TYPES: Record<string, string | undefined> = {
  ".png": "image/png",
  ".jpg": "image/jpeg",
  ".jpeg": "image/jpeg",
  ".gif": "image/gif",
  ".webp": "image/webp",
  ".avif": "image/avif",
  ".ico": "image/x-icon",
  ".svg": "image/svg+xml",
  ".mp3": "audio/mpeg",
  ".m4a": "audio/mp4",
  ".wav": "audio/wav",
  ".ogg": "audio/ogg",
  ".flac": "audio/flac",
};

export const mediaTypeOf = (path: string): string | undefined => MEDIA_TYPES[extname(path).toLowerCase()];
export const dataUrl = (type: string, bytes: Buffer): string => `data:${type};base64,${bytes.toString("base64")}`;
export const digestOf = (bytes: Buffer): string => hash("sha256", bytes);

export async function refuseCredentials(realPath: string, agentDir: string): Promise<void> {
  const folder = await realpath(agentDir);
  const isNamedSo = CREDENTIAL_FILES.includes(basename(realPath).toLowerCase()) && dirname(realPath) === folder;
  const linkedTo = await Promise.all(CREDENTIAL_FILES.map((name) => realpath(join(folder, name)).catch(() => "")));
  if (isNamedSo || linkedTo.includes(realPath)) {
    throw new ProtocolError("bad_request", `${basename(realPath)} can hold keys, so it is not shown.`);
  }
}

/** Only what is, once links are followed, inside the project. */
export async function realPathInProject(cwd: string, typed: string, agentDir: string): Promise<string> {
  const path = await realpath(resolve(cwd, expandHome(typed))).catch(() => {
    throw new ProtocolError("not_found", `There is no file ${typed} in ${cwd}.`);
  });
  const route = relative(await realpath(cwd), path);
  if (route.split(sep)[0] === ".." || isAbsolute(route))
    throw new ProtocolError("bad_request", `${typed} is outside this project.`);
  await refuseCredentials(path, agentDir);
  return path;
}

export async function readProjectFile(cwd: string, typed: string, agentDir: string): Promise<FileContent> {
  const path = await realPathInProject(cwd, typed, agentDir);
  const stats = await stat(path);
  if (!stats.isFile()) throw new ProtocolError("bad_request", `${typed} is not a file.`);
  if (stats.size > MAX_BYTES) throw new ProtocolError("too_large", `${typed} is over the 8 MB that can be shown.`);
  const bytes = await readFile(path);
  const type = mediaTypeOf(path);
  const url = type && dataUrl(type, bytes);
  if (url && type !== "image/svg+xml") return { kind: type.startsWith("audio/") ? "audio" : "image", url };
  if (bytes.includes(0)) throw new ProtocolError("bad_request", `${typed} is not a text file.`);
  return {
    kind: "text",
    text: new TextDecoder().decode(bytes),
    url,
    digest: isUtf8(bytes) ? digestOf(bytes) : undefined,
  };
}
