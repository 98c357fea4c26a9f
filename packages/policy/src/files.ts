// Paths and commands, for guards of your own. It does not load the gate.
export { isReadable } from "./scope/read-scope.ts";
export { contains, toolPath } from "./scope/real-paths.ts";
export { isProjectFile } from "./scope/write-scope.ts";
export { type FileEffects, fileEffectsOf } from "./shell/removals.ts";
export { CREDENTIAL_FILES } from "./types/credential-files.ts";
