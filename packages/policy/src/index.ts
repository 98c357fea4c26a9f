export { type ApprovalRequest, createApprovalGate, type GateOptions, type Verdict } from "./gate.ts";
export { isReadable, type ReadScope } from "./read-scope.ts";
