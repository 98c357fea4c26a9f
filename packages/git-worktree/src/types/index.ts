export type * from "./checkpoints.ts";
export type * from "./review.ts";
export type * from "./worktrees.ts";
