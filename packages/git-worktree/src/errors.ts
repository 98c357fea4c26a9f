export type GitErrorCode =
  | "git_missing"
  | "not_a_repository"
  | "no_commits"
  | "invalid"
  | "exists"
  | "not_found"
  | "not_ours"
  | "stale"
  | "too_large"
  | "timeout"
  | "unreadable"
  | "failed";

export class GitError extends Error {
  override readonly name = "GitError";
  readonly code: GitErrorCode;

  constructor(code: GitErrorCode, message: string) {
    super(message);
    this.code = code;
  }
}

/** For `.catch`: a path that is not there gives `undefined`, and any other failure stays one. */
export function ifMissing(error: NodeJS.ErrnoException): undefined {
  if (error.code === "ENOENT" || error.code === "ENOTDIR") return undefined;
  throw error;
}
