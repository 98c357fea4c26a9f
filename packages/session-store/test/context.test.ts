import * as fc from "fast-check";
import { expect, test } from "vitest";
import { assistant, sessionText, toolResult, user } from "../../../test-support/sessions.ts";
import { useSandbox } from "../../../test-support/use-sandbox.ts";
import { openSession } from "../src/index.ts";
import { piContext } from "./oracle.ts";

const system = (content) => ({ role: "system", content, sections: { cwd: "/p" }, timestamp: 1 });

const kinds = [
  (text) => user(text),
  () => user(null),
  (text) => assistant(text),
  (text) => toolResult("c1", "bash", text),
  (text) => ({ type: "message", message: system(text || undefined) }),
  (text) => ({ type: "message", message: { role: "bashExecution", command: text, output: "" } }),
  (text) => ({ type: "message", message: { role: "hookMessage", customType: "old", content: text } }),
  (text) => ({ type: "message", message: { role: "fromTheFuture", text } }),
  (text, target) => ({ type: "compaction", summary: text, tokensBefore: 5, firstKeptEntryId: target }),
  (text, target) => ({
    type: "compaction",
    summary: text,
    tokensBefore: 5,
    firstKeptEntryId: target,
    systemMessage: system(text),
  }),
  (_text, targetId) => ({ type: "context_edit", targetId, replacement: null }),
  (content, targetId) => ({ type: "context_edit", targetId, replacement: { content } }),
  (summary, fromId) => ({ type: "branch_summary", summary, fromId }),
  (content) => ({ type: "custom_message", customType: "note", content, display: true, details: { a: 1 } }),
  (label, targetId) => ({ type: "label", targetId, label }),
  (name) => ({ type: "session_info", name }),
  (text) => ({ type: "custom", customType: "state", data: { text } }),
  (text) => ({ type: "from_the_future", text }),
];

const step = fc.record({
  kind: fc.constantFrom(...kinds),
  text: fc.string({ unit: "binary", maxLength: 8 }),
  targetBack: fc.nat(6),
  parentBack: fc.oneof({ weight: 6, arbitrary: fc.constant(0) }, fc.nat(12)),
});

test("context() equals pi's buildSessionContext on generated trees", async () => {
  const sandbox = useSandbox();
  const trees = fc.array(step, { maxLength: 60, size: "max" });
  await fc.assert(
    fc.asyncProperty(trees, fc.constantFrom(2, 3), async (steps, version) => {
      const drafts = steps.map(({ kind, text, targetBack, parentBack }, i) => ({
        ...kind(text, `e${Math.max(1, i + 1 - targetBack)}`),
        parentId: i - parentBack > 0 ? `e${i - parentBack}` : null,
      }));
      const path = sandbox.write("tree.jsonl", sessionText(drafts, { version }));
      await using session = await openSession(path);
      expect((await session.context()).messages).toEqual(piContext(path));
    }),
    { seed: 20270102, numRuns: 400 },
  );
});
