export {
  type ApprovalGate,
  type ApprovalRequest,
  createApprovalGate,
  type GateOptions,
  type Verdict,
} from "./gate/gate.ts";
export * from "./rules/index.ts";
export { analyseCommand, type CommandAnalysis } from "./shell/analyse.ts";
export * from "./types/index.ts";
