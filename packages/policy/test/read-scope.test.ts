import { rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { useSandbox } from "../../../test-support/use-sandbox.ts";
import { isReadable } from "../src/files.ts";

function setUp() {
  const sandbox = useSandbox();
  const outside = sandbox.write("outside/notes.txt", "private");
  sandbox.write("project/src/a.ts", "");
  sandbox.write("project/..dots/b.ts", "");
  sandbox.write("project-two/c.ts", "");
  sandbox.write("skills/one/SKILL.md", "");
  symlinkSync(outside, join(sandbox.project, "link.txt"));
  symlinkSync(outside, join(sandbox.project, "it\u2019s.txt"));
  symlinkSync(join(sandbox.home, "outside"), join(sandbox.project, "door"));
  const secret = [sandbox.write("project/.keys/auth.json", "{}")];
  return { cwd: sandbox.project, readable: [join(sandbox.home, "skills/one")], secret };
}

test.each(["src/a.ts", "src", "..dots/b.ts", "src/not-there.ts", "../project/src/a.ts", "../skills/one/SKILL.md"])(
  "%s may be read",
  async (path) => expect(await isReadable(path, setUp())).toBe(true),
);

test.each([
  "..",
  "../outside/notes.txt",
  "../project-two/c.ts",
  "link.txt",
  "door/notes.txt",
  "door/not-there.txt",
  "it's.txt",
  "~/.ssh/id_ed25519",
  "file:///etc/hostname",
  ".keys/auth.json",
  ".keys",
])("%s needs approval", async (path) => expect(await isReadable(path, setUp())).toBe(false));

test("a folder that holds a secret can still be listed", async () => {
  expect(await isReadable(".keys", setUp(), { contents: false })).toBe(true);
});

test("pi's tool-output files may be read, and no other temporary file", async () => {
  const name = crypto.randomUUID().replaceAll("-", "").slice(0, 16);
  const [output, other] = [`pi-bash-${name}.log`, `${name}.log`].map((file) => join(tmpdir(), file));
  for (const path of [output, other]) {
    writeFileSync(path, "");
    onTestFinished(() => rmSync(path));
  }
  const scope = setUp();
  expect([await isReadable(output, scope), await isReadable(other, scope)]).toEqual([true, false]);
});
