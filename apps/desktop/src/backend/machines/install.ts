import { readFile, stat } from "node:fs/promises";
import { Readable } from "node:stream";
import { pipeline } from "node:stream/promises";
import { createGzip } from "node:zlib";
import { shellQuote } from "@pi-workbench/runtime-registry";
import { pack } from "tar-stream";
import { readLines } from "../../host-socket/line-port.ts";
import type { Failure } from "../../shared/machines-table.ts";
import { appFolder, SUPERSEDED } from "../app-folder.ts";
import { failureOf, type Running } from "./commands.ts";
import { type PackageTree, packageTree } from "./package-tree.ts";

const SAYS = "pi-workbench-install: ";

/**
 * In braces, so that the shell has read all of it before it says `platform`; what we send after that is tar's.
 * The launcher changes last and in one step. An older build stays while anything runs from it, and the
 * last one for what may be starting. Node is linked twice: the name on the PATH can be a version manager's, for one
 * shell only, and the real file can go at the next upgrade.
 */
const SCRIPT = String.raw`{
  set -e
  say() { printf '\n%s\n' "${SAYS}$*"; }
  suits() { "$1" -e 'const [a, b] = process.versions.node.split("."); process.exit(a > 22 || (a == 22 && b >= 19) ? 0 : 1)' </dev/null; }
  node=$(command -v node) && suits "$node" ||
    { node=$("$SHELL" -ilc 'echo; command -v node' </dev/null 2>/dev/null | grep '/node$' | tail -n 1); [ -n "$node" ] && suits "$node"; } ||
    { say noNode "$(node --version 2>/dev/null </dev/null)"; exit 1; }
  PATH=$(dirname "$node"):$PATH
  mkdir -p "$HOME/.pi-workbench"
  cd "$HOME/.pi-workbench"
  build=$(mktemp -d "$PWD/build.XXXXXX")
  trap 'rm -rf "$build"' EXIT
  trap 'exit 1' HUP PIPE TERM
  say platform "$("$node" -p 'process.platform + " " + process.arch' </dev/null)"
  tar -xzf - -C "$build"
  while read -r place package; do
    mkdir -p "$build/$place"
    (cd "$build/$place"; tar -xzf "$(npm pack --loglevel=error "$package" </dev/null)" --strip-components=1)
  done <"$build/absent.txt"
  "$node" "$build/dist/cli/main.js" --version </dev/null
  ln -s "$node" "$build/node"
  ln -s "$("$node" -p process.execPath </dev/null)" "$build/real-node"
  printf '#!/bin/sh\nb=$(dirname "$0")/%s\nn=$b/node\n[ -x "$n" ] || n=$b/real-node\nexec "$n" "$b/dist/cli/main.js" "$@"\n' "$(basename "$build")" >"$build/launcher"
  chmod 700 "$build/launcher"
  before=$(grep -o 'build\.[[:alnum:]]*' pi-workbench 2>/dev/null || true)
  mv "$build/launcher" pi-workbench
  trap - EXIT
  running=$({ cat /proc/[0-9]*/cmdline | tr '\0' ' '; ps -Aww -o args; } 2>/dev/null </dev/null || true)
  for old in build.*; do
    [ "$PWD/$old" != "$build" ] || continue
    case "$before/ $running" in
      *"$old/"*) : >"$old/${SUPERSEDED}" ;;
      *) rm -rf "$old" ;;
    esac
  done
  say installed "$PWD/pi-workbench"
  exit
}
`;

export type Installed = { program: string } | { failure: Failure; detail: string };

async function upload(
  { files, absent }: PackageTree,
  shell: Running,
  onProgress: (fraction: number) => void,
): Promise<void> {
  const archive = pack();
  const add = (name: string, content: Buffer | string, mode = 0o644): Promise<void> =>
    new Promise((done, fail) => archive.entry({ name, mode }, content, (error) => (error ? fail(error) : done())));
  async function fill(): Promise<void> {
    let added = 0;
    await add("absent.txt", [...absent].map((pair) => `${pair.join(" ")}\n`).join(""));
    for (const [name, source] of files) {
      const [content, { mode }] = await Promise.all([readFile(source), stat(source)]);
      await add(name, content, mode & 0o111 ? 0o755 : 0o644);
      onProgress(++added / files.size);
    }
    archive.finalize();
  }
  await Promise.all([fill(), pipeline(Readable.from(archive), createGzip({ level: 3 }), shell.child.stdin)]);
}

/** Copies this very build to `~/.pi-workbench` there. Only native parts for another platform come from npm. */
export async function install(
  shell: Running,
  onProgress: (fraction: number) => void,
  root = appFolder,
): Promise<Installed> {
  const said = new Map<string, string>();
  let uploadProblem = "";
  readLines(shell.child.stdout, (line) => {
    if (!line.startsWith(SAYS)) return;
    const [word = "", ...rest] = line.slice(SAYS.length).split(" ");
    said.set(word, rest.join(" "));
    if (word !== "platform") return;
    const [os = "", cpu = ""] = rest;
    Promise.resolve()
      .then(() => upload(packageTree(root, { os, cpu }), shell, onProgress))
      .catch((error: unknown) => {
        uploadProblem = String(error);
        shell.child.stdin.destroy();
      });
  });
  shell.child.stdin.write(SCRIPT);
  const ended = await shell.ended;
  const [program, node] = [said.get("installed"), said.get("noNode")];
  if (program) return { program: shellQuote(program) };
  if (node !== undefined) return { failure: "noNode", detail: node };
  const failure = said.has("platform") ? "missing" : failureOf(ended);
  return { failure: failure === "missing" ? "installFailed" : failure, detail: ended.stderr || uploadProblem };
}
