export { type FullGrants, type GrantedSession, openFullGrants } from "./full-grants.ts";
export type { StoreOptions, StoreProblem } from "./record-folder.ts";
export { openRuleStore, type RuleStore } from "./rule-store.ts";
export { SessionRules } from "./session-rules.ts";
