import { existsSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { createRepository, numberedLines } from "../../../test-support/repository.ts";
import { startCapable } from "./harness.ts";

test("Plan has the git tools, which run nothing that the repository names and keep to their bounds", async () => {
  const { session, sandbox, requests } = await startCapable({ mode: "plan" });
  expect((await session.tool("git_diff")).text).toContain("not in a git repository");
  const repository = createRepository(sandbox.project, { "a.txt": "one\n", ".gitattributes": "* diff=x filter=x\n" });
  repository.commit({ "big.txt": numberedLines(200_000) }, "second");
  repository.write({ "a.txt": "two\n" });
  const ran = join(sandbox.home, "ran");
  for (const key of ["diff.external", "diff.x.textconv", "filter.x.clean", "core.fsmonitor", "core.pager"])
    repository.git("config", key, `touch ${ran}; cat`);

  expect((await session.tool("git_diff")).text).toContain("-one\n+two");
  expect((await session.tool("git_log", { paths: ["a.txt"] })).text).toMatch(/^\w+ [\d-]+ Test: first\n$/);
  expect((await session.tool("git_show", { revision: "HEAD~:a.txt" })).text).toBe("one\n");
  await session.tool("git_show", { revision: "HEAD" });
  expect(requests.at(-1).toolResults[0].slice(-100)).toMatch(/\[Cut at 48 KiB.*\]$/);
  const outside = sandbox.write("outside.txt", "private");
  for (const input of [
    { from: `--output=${ran}` },
    { paths: [outside, "a.txt"] },
    { from: outside, to: "a.txt" },
    { from: "nowhere" },
  ])
    expect((await session.tool("git_diff", input)).isError).toBe(true);
  expect(existsSync(ran)).toBe(false);
});
