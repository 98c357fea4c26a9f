import { readFile, realpath, stat } from "node:fs/promises";
import { basename, dirname, extname, isAbsolute, relative, resolve, sep } from "node:path";
import { ProtocolError } from "@pi-workbench/agent-host/protocol";
import { expandHome } from "@pi-workbench/session-store";
import type { FileContent } from "../../shared/app-table.ts";

const MAX_BYTES = 8 * 1024 * 1024;
const IMAGE_TYPES: Record<string, string | undefined> = {
  ".png": "png",
  ".jpg": "jpeg",
  ".jpeg": "jpeg",
  ".gif": "gif",
  ".webp": "webp",
};
const CREDENTIAL_FILES = /^(auth|models|mcp|mcp-auth)\.json$/i;

/** Only a file that is, once links are followed, inside the project. */
export async function readProjectFile(cwd: string, typed: string, agentDir: string): Promise<FileContent> {
  const path = await realpath(resolve(cwd, expandHome(typed))).catch(() => {
    throw new ProtocolError("not_found", `There is no file ${typed} in ${cwd}.`);
  });
  const route = relative(await realpath(cwd), path);
  if (route.split(sep)[0] === ".." || isAbsolute(route))
    throw new ProtocolError("bad_request", `${typed} is outside this project.`);
  if (CREDENTIAL_FILES.test(basename(path)) && dirname(path) === (await realpath(agentDir))) {
    throw new ProtocolError("bad_request", `${typed} can hold keys, so it is not shown.`);
  }
  const stats = await stat(path);
  if (!stats.isFile()) throw new ProtocolError("bad_request", `${typed} is not a file.`);
  if (stats.size > MAX_BYTES) throw new ProtocolError("too_large", `${typed} is over the 8 MB that can be shown.`);
  const bytes = await readFile(path);
  const image = IMAGE_TYPES[extname(path).toLowerCase()];
  if (image) return { kind: "image", url: `data:image/${image};base64,${bytes.toString("base64")}` };
  if (bytes.includes(0)) throw new ProtocolError("bad_request", `${typed} is not a text file.`);
  return { kind: "text", text: new TextDecoder().decode(bytes) };
}
