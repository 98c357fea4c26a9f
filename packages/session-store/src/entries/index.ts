export { contentBlocks, contentImages, contentText } from "./content.ts";
export { locateWorktree, projectKey, projectName, repositoryOf } from "./project.ts";
export type * from "./reports.ts";
export type * from "./types.ts";
