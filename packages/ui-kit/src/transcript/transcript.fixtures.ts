import { assistant, sessionLines, toolCall, toolResult, user } from "../../../../test-support/sessions.ts";
import { patch } from "../diff/diff.fixtures.ts";

export { assistant, toolCall, toolResult, turns, user } from "../../../../test-support/sessions.ts";

export const entriesOf = (drafts) =>
  sessionLines(drafts)
    .slice(1)
    .map((line, index) => ({ at: index + 1, entry: JSON.parse(line) }));

export const pixel = {
  type: "image",
  mimeType: "image/png",
  data: "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mO0Db3yHwAE5AJnYhtrUgAAAABJRU5ErkJggg==",
};

export const bugFix = [
  user("Splitting $100 three ways loses a cent. Why?"),
  assistant([
    { type: "thinking", thinking: "A missing cent usually means rounding." },
    { type: "text", text: "I'll read the function first." },
    { type: "toolCall", id: "read", name: "read", arguments: { path: "src/split.ts" } },
  ]),
  toolResult("read", "read", "export function splitBill() {}"),
  toolCall("edit", "edit", { path: "src/split.ts", edits: [] }),
  toolResult("edit", "edit", "Successfully replaced 2 block(s).", { details: { patch } }),
  assistant("Fixed. The shares now **always add up** to the bill."),
];
