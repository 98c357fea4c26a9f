export {
  type ApprovalGate,
  type ApprovalRequest,
  createApprovalGate,
  type GateOptions,
  type Verdict,
} from "./gate/gate.ts";
export * from "./rules/index.ts";
export { type Action, admits } from "./rules/match.ts";
export { suggestRules } from "./rules/suggest.ts";
export { isReadable, type ReadScope } from "./scope/read-scope.ts";
export { toolPath } from "./scope/real-paths.ts";
export { analyseCommand, type CommandAnalysis } from "./shell/analyse.ts";
