import type { ModelRequest, ScriptedReply } from "@pi-workbench/agent-host/scripted-model";
import { BUG, FIX } from "./sample-project.ts";

export const DEMO_PROMPT = "Splitting $100 three ways loses a cent. Find out why and fix it.";

const REMINDER =
  "*These replies come from a script, which knows only this one task. Leave the demo and add a model to ask anything else.*";

const wasDenied = (result: string): boolean => result.startsWith("The user denied");

function nextStep({ toolResults: [source, , edit, tests] }: ModelRequest): ScriptedReply {
  if (source === undefined) {
    return {
      thinking:
        "A missing cent usually means rounding. I should read the function and its tests before I change anything.",
      text: "I'll start with the code and its tests.",
      toolCalls: ["split.js", "split.test.js"].map((path) => ({ name: "read", arguments: { path } })),
    };
  }
  if (!source.includes(BUG))
    return { text: `The bug that I know how to fix is not in this folder's \`split.js\`.\n\n${REMINDER}` };
  if (edit === undefined) {
    return {
      text: "Found it. `splitBill` rounds one share and gives it to everyone, so **the remainder is never paid**: three times 3,333 cents is 9,999. I'll hand out the leftover cents one at a time.",
      toolCalls: [{ name: "edit", arguments: { path: "split.js", edits: [{ oldText: BUG, newText: FIX }] } }],
    };
  }
  if (!edit.startsWith("Successfully"))
    return { text: `The edit was not applied, so \`split.js\` is as it was.\n\n${REMINDER}` };
  if (tests === undefined)
    return { text: "Now the tests.", toolCalls: [{ name: "bash", arguments: { command: "node --test" } }] };
  if (!/\bfail 0\b/.test(tests)) {
    const reason = wasDenied(tests) ? "you chose not to run the tests" : "the tests did not pass here (they need Node)";
    return { text: `The fix is in place, but ${reason}.\n\n${REMINDER}` };
  }
  const example = "```js\nsplitBill(10000, 3); // [3334, 3333, 3333]\n```";
  return {
    text: `Both tests pass. The shares now always add up to the bill, and differ by a cent at most:\n\n${example}\n\n${REMINDER}`,
  };
}

/** Each step follows from what the real tools returned, so a denied edit gets an honest answer. */
export const demoScript = (request: ModelRequest): ScriptedReply => ({ ...nextStep(request), chunkDelayMs: 18 });
