import { expect, test } from "vitest";
import { pathMatcher } from "../src/backend/project/path-matcher.ts";

test("finds a file among thousands that also match, as letters are typed and deleted", () => {
  const noise = Array.from({ length: 5000 }, (_, i) => `s/p/l/i/t${i}.ts`);
  const find = pathMatcher([...noise, "packages/billing/src/Split.ts", "docs/café.md"]);
  expect(["spl", "split", "split.tsx", "bilsplit", "cafe"].map((query) => find(query)[0])).toEqual([
    "packages/billing/src/Split.ts",
    "packages/billing/src/Split.ts",
    undefined,
    "packages/billing/src/Split.ts",
    "docs/café.md",
  ]);
});
