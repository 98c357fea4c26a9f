import { renameSync } from "node:fs";
import { join } from "node:path";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { createRepository, numberedLines } from "../../../test-support/repository.ts";
import { useSandbox } from "../../../test-support/use-sandbox.ts";
import { listChanges, readDiff } from "../src/index.ts";

const piece = fc.constantFrom(
  "a",
  " ",
  "\t",
  "\n",
  '"',
  "\\",
  ":",
  "-",
  "--output=x",
  "*",
  ":(top)",
  "$(x)",
  "中",
  " => ",
  "1\t2\t",
);
const fileName = fc.array(piece, { minLength: 1, maxLength: 3 }).map((pieces) => pieces.join(""));

test("git's output is read right, and each file's diff is its own, whatever files are called", async () => {
  const { home } = useSandbox();
  let count = 0;
  await fc.assert(
    fc.asyncProperty(fc.uniqueArray(fileName, { minLength: 4, maxLength: 4 }), async ([changed, from, to, added]) => {
      const repo = createRepository(join(home, `${count++}`), { [changed]: "old\n", [from]: numberedLines(20) });
      repo.write({ [changed]: "new\nlines\n", [added]: "fresh\n" });
      renameSync(join(repo.root, from), join(repo.root, to));
      repo.git("add", "--all");
      const changes = await listChanges(repo.root, { of: "staged" });
      expect(Object.fromEntries(changes.map(({ path, ...change }) => [path, change]))).toMatchObject({
        [changed]: { kind: "modified", added: 2, removed: 1 },
        [to]: { kind: "renamed", oldPath: from },
        [added]: { kind: "added", added: 1 },
      });
      const { patch } = await readDiff(repo.root, { of: "staged" }, { path: added });
      expect(patch.match(/^\+(?!\+\+ ).*/gm)).toEqual(["+fresh"]);
    }),
    { seed: 5, numRuns: 25 },
  );
});
