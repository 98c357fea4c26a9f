import type { ChangeKind, FileChange } from "../types/index.ts";

/** A diff whose form no setting changes, and for which no program is run. */
export const DIFF = [
  "diff",
  "--no-ext-diff",
  "--no-textconv",
  "--no-color",
  "--no-relative",
  "--find-renames",
  "--src-prefix=a/",
  "--dst-prefix=b/",
  "--submodule=short",
  "--ignore-submodules=dirty",
];

export const PATCH = ["--patch", "--unified=3", "--inter-hunk-context=0", "--full-index"];
export const SUMMARY = ["--raw", "--numstat", "-z"];
export const MAX_PATCH_BYTES = 16 * 2 ** 20;

const KINDS: Record<string, ChangeKind> = { A: "added", D: "deleted", R: "renamed", U: "conflicted" };

/** Reads the output of `SUMMARY`: every file's raw line, then every file's counts. */
export function parseSummary(fields: string[]): FileChange[] {
  const changes = new Map<string, FileChange>();
  let at = 0;
  const next = (): string => fields[at++] ?? "";
  while (at < fields.length) {
    const field = next();
    if (field.startsWith(":")) {
      const kind = KINDS[field.split(" ")[4]?.[0] ?? ""] ?? "modified";
      const oldPath = kind === "renamed" ? next() : undefined;
      const path = next();
      if (changes.get(path)?.kind !== "conflicted") {
        changes.set(path, { path, ...(oldPath && { oldPath }), kind, added: 0, removed: 0, binary: false });
      }
      continue;
    }
    const [, added, removed, path] = /^(\S+)\t(\S+)\t(.*)$/s.exec(field) ?? [];
    if (!path) next();
    const change = changes.get(path || next());
    if (change)
      Object.assign(change, { added: Number(added) || 0, removed: Number(removed) || 0, binary: added === "-" });
  }
  return [...changes.values()];
}
