import { relative } from "node:path";
import { expect, test } from "vitest";
import { useSandbox } from "../../../test-support/use-sandbox.ts";
import { fileEffectsOf } from "../src/files.ts";

test.each([
  ["rm -rf a 'b c' -- -d", ["a", "b c", "-d"]],
  ["sudo -n /bin/rm *.log", ["*.log", "x.log"]],
  ["cd sub && rm a", ["sub/a"]],
  ["cd sub; rm a", ["a", "sub/a"]],
  ["cd sub || rm a", ["a", "sub/a"]],
  ["if true; then (\\rm {a,b}); fi", ["a", "b"]],
  ['echo "$(rm a)"', ["a"]],
  ["bash -lc 'make && rm a'", ["a"]],
  ["sh <<END\nrm a\nEND", ["a"]],
  ["sh <<< 'rm a'", ["a"]],
  ["mv a b && rm b", ["b", "a"]],
  ["echo rm a # rm b", []],
  ["git commit -m 'rm a'; docker run --rm x; npm rm left-pad", []],
  ["cat > notes <<END\nrm a\nEND", []],
])("%s removes %j", async (command, expected) => {
  const { project, write } = useSandbox();
  write("project/x.log", "");
  const { removed, unresolved } = await fileEffectsOf(command, project);
  expect([removed.map((path) => relative(project, path)), unresolved]).toEqual([expected, []]);
});

test.each([
  'rm "$FILE"',
  "rm $(ls)",
  "ls | xargs rm",
  "find . -exec rm {} +",
  'cd "$X" && rm a',
  "cd; rm a",
  "rm a; (",
  'for f in *; do rm "$f"; done',
])("%s cannot be resolved", async (command) => {
  expect((await fileEffectsOf(command, useSandbox().project)).unresolved).toHaveLength(1);
});
