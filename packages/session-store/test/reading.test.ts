import { appendFileSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { samples } from "../../../test-support/samples.ts";
import { assistant, sessionLines, sessionText, toolResult, turns, user } from "../../../test-support/sessions.ts";
import { useSandbox } from "../../../test-support/use-sandbox.ts";
import { contentText, openSession } from "../src/index.ts";
import { piContext } from "./oracle.ts";

const write = (content) => useSandbox().write("session.jsonl", content);

async function texts(path) {
  await using session = await openSession(path);
  return (await session.tail(1e6)).map((entry) => contentText(entry.message?.content));
}

test("tail gives the end of the active branch, oldest first", async () => {
  const path = write(sessionText([...turns(2), { ...user("another way"), parentId: "e2" }, assistant("done")]));
  await using session = await openSession(path);
  expect((await session.tail(3)).map(({ id }) => id)).toEqual(["e2", "e5", "e6"]);
  expect(await session.tail(0)).toEqual([]);
});

test("pages cover a chain of 20,000 entries, each once", async () => {
  await using session = await openSession(write(sessionText(turns(10_000))));
  let page = await session.page({ limit: 777 });
  let entries = page.entries;
  while (page.hasEarlier) {
    page = await session.page({ limit: 777, before: entries[0].at });
    entries = [...page.entries, ...entries];
  }
  expect(entries.map(({ entry }) => entry.id)).toEqual(Array.from({ length: 20_000 }, (_, i) => `e${i + 1}`));
  expect(await session.entryAt(entries[5].at)).toEqual(entries[5].entry);
});

test("an open session sees appends, and can look back to an earlier size", async () => {
  const lines = sessionLines(turns(2));
  const start = `${lines.slice(0, 3).join("\n")}\n`;
  const path = write(start);
  await using session = await openSession(path);
  appendFileSync(path, `${lines.slice(3).join("\n")}\n`);
  expect(await session.tail(9)).toHaveLength(4);
  expect((await session.page({ limit: 9, upTo: start.length })).entries).toHaveLength(2);
});

test("lines longer than a read, and Unicode line separators, stay whole", async () => {
  const long = "长\u2028行\u2029".repeat(400_000);
  expect(await texts(write(sessionText([user(long), toolResult("c", "read", long), user("end")])))).toEqual([
    long,
    long,
    "end",
  ]);
});

test("version 1 reads as pi would migrate it, with the same ids at each open", async () => {
  const v1 = { id: undefined, parentId: undefined };
  const drafts = [
    ...turns(2),
    { type: "compaction", summary: "so far", tokensBefore: 9, firstKeptEntryIndex: 3 },
    user("next"),
  ];
  const path = write(
    sessionText(
      drafts.map((draft) => ({ ...draft, ...v1 })),
      { version: undefined, branchedFrom: "/p.jsonl" },
    ),
  );
  await using first = await openSession(path);
  await using second = await openSession(path);
  expect((await first.context()).messages).toEqual(piContext(path));
  expect(await first.tail(9)).toEqual(await second.tail(9));
  expect(first.header.parentSession).toBe("/p.jsonl");
});

test.each([
  ["another program's log", '{"type":"user","text":"hi"}\n{"level":"info"}\n', /no session header/],
  ["an empty file", "", /empty/],
])("%s is refused with the reason", async (_name, content, reason) => {
  await expect(openSession(write(content))).rejects.toMatchObject({
    code: "not_a_session",
    message: expect.stringMatching(reason),
  });
});

test("a missing file is named", async () => {
  await expect(openSession(`${useSandbox().home}/gone.jsonl`)).rejects.toThrow(/no session file at .*gone\.jsonl/);
});

test.each(samples)("$name gives pi's context and keeps its bytes", async ({ path }) => {
  const copy = write(readFileSync(path));
  await using session = await openSession(copy);
  expect((await session.context()).messages).toEqual(piContext(copy));
  expect(readFileSync(copy).equals(readFileSync(path))).toBe(true);
});
