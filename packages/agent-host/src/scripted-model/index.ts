export type { ModelRequest, ScriptedReply } from "./script.ts";
export { type Script, type ScriptedModel, startScriptedModel } from "./server.ts";
