export { CREDENTIAL_FILES } from "./credential-files.ts";
export { MODE_ENTRY_TYPE, type Mode, modeOf, modeSchema, recordedMode } from "./mode.ts";
export { PLAN_TOOL, planOf } from "./plan.ts";
export type { Removal } from "./removal.ts";
export { type Rule, ruleSchema, ruleText, type StoredRule } from "./rule.ts";
