export { contentBlocks, contentText } from "./content.ts";
export { projectKey, projectName } from "./project.ts";
export type * from "./reports.ts";
export type * from "./types.ts";
