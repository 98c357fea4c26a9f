import type { ExtensionContext } from "@earendil-works/pi-coding-agent";
import { entryTypeOf } from "../frame/frame.ts";

/** By the whole file and not the branch, so that going back to an earlier turn does not lift it. */
export function recordedSandbox({ context }: { context: ExtensionContext }): boolean {
  const entries = context.sessionManager.getEntries();
  const last = entries.findLast((entry) => entry.type === "custom" && entry.customType === entryTypeOf("guards"));
  return last?.type === "custom" && Object(last.data).sandbox === true;
}
