import { readFileSync, truncateSync } from "node:fs";
import { SessionManager } from "@earendil-works/pi-coding-agent";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { samples } from "../../../test-support/samples.ts";
import { sessionLines, sessionText, toolCall, toolResult, turns, user } from "../../../test-support/sessions.ts";
import { useSandbox } from "../../../test-support/use-sandbox.ts";
import { contentText, openSession, repairSession } from "../src/index.ts";
import { resumed } from "./store.ts";

async function examine(path) {
  await using session = await openSession(path);
  const textOf = (entry) => contentText(entry.message?.content);
  const shown = (await session.tail(1e6)).map(textOf).filter(Boolean);
  expect((await Array.fromAsync(session.branch(), ({ entry }) => textOf(entry))).filter(Boolean)).toEqual(shown);
  return { shown, problems: await session.problems() };
}

const [header, q1, a1, q2, a2] = sessionLines(turns(2));
const all = ["question 1", "answer 1", "question 2", "answer 2"];
const withoutA1 = all.toSpliced(1, 1);

test.each([
  ["a torn tail", [header, q1, a1, q2, a2, '{"type":"message"'], all, ["6 torn"]],
  ["no last newline, and blank lines", [header, "", q1, a1, " ", q2, a2], all, []],
  ["a BOM and CRLF", [`\ufeff${header}\r`, `${q1}\r`, a1, q2, a2], all, ["1 crlf", "1 bom"]],
  ["a title above the header", ["# My session", header, q1, a1, q2, a2], all, ["1 before_header"]],
  ["JSON above the header", ['{"title":"x"}', header, q1, a1, q2, a2], all, ["1 before_header"]],
  ["no header", [q1, a1, q2, a2], all, ["1 no_header"]],
  ["junk", [header, q1, a1, "\0\0\0", q2, a2, "42"], all, ["4 junk", "7 junk"]],
  ["two whole entries on a line", [header, q1, a1 + q2, a2], all, ["3 fused"]],
  [
    "half an entry, then a whole one",
    [header, q1, a1.slice(0, 150) + q2, a2],
    withoutA1,
    ["3 fused", "3 missing_parent"],
  ],
  [
    "a line garbled in its middle",
    [header, q1, a1.replace('"input":1', '"input":NaN'), q2, a2],
    withoutA1,
    ["3 torn", "4 missing_parent"],
  ],
  ["a lost line", [header, q1, q2, a2], withoutA1, ["3 missing_parent"]],
  ["a repeated line", [header, q1, a1, a1, q2, a2], all, ["4 duplicate_id"]],
  ["swapped lines", [header, q1, q2, a1, a2], all, ["3 out_of_order"]],
  ["a cycle", [header, q1.replace('"parentId":null', '"parentId":"e4"'), a1, q2, a2], all, ["2 cycle"]],
  ["no parentId", [header, q1, a1, q2.replace('"parentId":"e2",', ""), a2], all, ["4 missing_field"]],
  [
    "no message",
    [header, q1, '{"type":"message","id":"e2","parentId":"e1"}', q2, a2],
    withoutA1,
    ["3 missing_field", "4 missing_parent"],
  ],
])("%s: shown, named by line, and repaired for pi", async (_name, lines, expected, kinds) => {
  const content = lines.join("\n");
  const path = useSandbox().write("s.jsonl", content);
  const { shown, problems } = await examine(path);
  expect([shown, problems.map(({ line, kind }) => `${line} ${kind}`)]).toEqual([expected, kinds]);
  expect(readFileSync(path, "utf8")).toBe(content);

  const { backup } = await repairSession(path);
  expect(readFileSync(backup ?? path, "utf8")).toBe(content);
  expect([await examine(path), resumed(path)]).toEqual([{ shown: expected, problems: [] }, expected]);
});

test("after any mix of damage, pi resumes what we showed: at once if we found no harm, or else after repair", async () => {
  const sandbox = useSandbox();
  const harms = [
    (lines, i) => lines.toSpliced(i, 1),
    (lines, i, j) => lines.toSpliced(i, 0, lines[j]),
    (lines, i, j) => lines.with(i, lines[j]).with(j, lines[i]),
    (lines, i, j) => lines.with(i, lines[i].slice(0, j * 11)),
    (lines, i, j) => lines.toSpliced(i, 2, lines[i].slice(0, j * 23) + (lines[i + 1] ?? "")),
    (lines, i, j) => lines.toSpliced(i, 0, ["null", "[]", '{"type":1}', "text", "{"][j % 5]),
    (lines, i, j) => lines.with(i, lines[i].replace(/"parentId":"e\d+"/, `"parentId":"e${j}"`)),
    (lines, i) => lines.with(i, lines[i].replace(/"id":"e\d+",/, "")),
  ];
  const harm = fc.tuple(fc.constantFrom(...harms), fc.nat(99), fc.nat(99));
  await fc.assert(
    fc.asyncProperty(fc.array(harm, { maxLength: 4 }), async (steps) => {
      const lines = steps.reduce(
        (now, [apply, i, j]) => apply(now, i % now.length, j % now.length),
        sessionLines(turns(8)),
      );
      const path = sandbox.write("s.jsonl", `${lines.join("\n")}\n`);
      const { shown, problems } = await examine(path);
      if (!problems.some(({ affectsPi }) => affectsPi)) expect(resumed(path)).toEqual(shown);
      await repairSession(path);
      expect([await examine(path), resumed(path)]).toEqual([{ shown, problems: [] }, shown]);
    }),
    { seed: 11, numRuns: 400 },
  );
});

test("a result whose call was lost is kept in the file, and out of the model's context", async () => {
  const lines = sessionLines([user("go"), toolCall("c", "bash", {}), toolResult("c", "bash", "output"), user("next")]);
  const path = useSandbox().write("s.jsonl", lines.toSpliced(2, 1).join("\n"));
  await repairSession(path);
  expect([(await examine(path)).shown, resumed(path)]).toEqual([
    ["go", "output", "next"],
    ["go", "next"],
  ]);
});

test("a lost header's project comes from a neighbour", async () => {
  const sandbox = useSandbox();
  sandbox.write("--my-project--/other.jsonl", sessionText(turns(1), { cwd: "/my/project" }));
  const path = sandbox.write("--my-project--/2026-01-01T00-00-00-000Z_lost.jsonl", [q1, a1].join("\n"));
  await repairSession(path);
  expect(SessionManager.open(path).getHeader()).toMatchObject({ id: "lost", cwd: "/my/project" });
});

test("10,000 missing parents are read in one pass", async () => {
  const path = useSandbox().write("s.jsonl", sessionText(turns(5000).map((draft) => ({ ...draft, parentId: "gone" }))));
  const { shown, problems } = await examine(path);
  expect([shown.length, problems.length]).toEqual([10_000, 1000]);
});

test.each([
  [300 * 2 ** 20, /256 MB/],
  [65 * 2 ** 30, /64 GB/],
])("a file padded to %d bytes is refused by its limit", async (size, limit) => {
  const path = useSandbox().write("s.jsonl", sessionText(turns(1)));
  truncateSync(path, size);
  await expect(examine(path)).rejects.toMatchObject({ code: "too_large", message: expect.stringMatching(limit) });
});

test("UTF-16 is named as the cause", async () => {
  await expect(openSession(useSandbox().write("s.jsonl", Buffer.from(`\ufeff${header}\n`, "utf16le")))).rejects.toThrow(
    /UTF-16/,
  );
});

test.each(samples)("$name shows the same before and after repair", async ({ path }) => {
  const copy = useSandbox().write("s.jsonl", readFileSync(path));
  const { shown } = await examine(copy);
  await repairSession(copy);
  expect(await examine(copy)).toEqual({ shown, problems: [] });
});
