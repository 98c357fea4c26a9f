export const BUG = `  const share = Math.round(totalCents / people);
  return Array.from({ length: people }, () => share);`;

export const FIX = `  const share = Math.floor(totalCents / people);
  const leftover = totalCents % people;
  return Array.from({ length: people }, (_, i) => share + (i < leftover ? 1 : 0));`;

export const SAMPLE_FILES: Record<string, string> = {
  "package.json": `${JSON.stringify({ name: "split-the-bill", type: "module", scripts: { test: "node --test" } }, null, 2)}\n`,
  "split.js": `/** Divides a bill between people. Amounts are whole cents. */
export function splitBill(totalCents, people) {
  if (people < 1) throw new RangeError("Someone has to pay");
${BUG}
}
`,
  "split.test.js": `import assert from "node:assert/strict";
import { test } from "node:test";
import { splitBill } from "./split.js";

test("an even bill splits evenly", () => {
  assert.deepEqual(splitBill(9000, 3), [3000, 3000, 3000]);
});

test("no cent goes missing", () => {
  assert.deepEqual(splitBill(10000, 3), [3334, 3333, 3333]);
});
`,
};
