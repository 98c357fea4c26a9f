import { symlinkSync } from "node:fs";
import { expect, test } from "vitest";
import { useSandbox } from "../../../test-support/use-sandbox.ts";
import { readProjectFile } from "../src/backend/project/read-file.ts";

test("files.read shows a project's text, and SVG only as text", async () => {
  const { project, agentDir, write } = useSandbox();
  write("project/..notes 笔记.txt", "\uFEFFhello");
  const svg = write("project/logo.svg", "<svg/>");
  expect(await readProjectFile(project, "..notes 笔记.txt", agentDir)).toMatchObject({ kind: "text", text: "hello" });
  expect(await readProjectFile(project, svg, agentDir)).toMatchObject({ kind: "text", text: "<svg/>" });
});

test("files.read stays inside the project, and away from pi's keys", async () => {
  const { home, project, agentDir, write } = useSandbox();
  const outside = write("project-two/notes.txt", "private");
  symlinkSync(outside, `${project}/link.txt`);
  symlinkSync(`${home}/project-two`, `${project}/linked`);
  for (const path of [outside, "../project-two/notes.txt", "link.txt", "linked/notes.txt"])
    await expect(readProjectFile(project, path, agentDir)).rejects.toThrow("outside this project");
  write("agent/auth.json", {});
  await expect(readProjectFile(home, "agent/auth.json", agentDir)).rejects.toThrow("can hold keys");
  symlinkSync(write("project/dotfiles/pi-models.json", {}), `${agentDir}/models.json`);
  await expect(readProjectFile(project, "dotfiles/pi-models.json", agentDir)).rejects.toThrow("can hold keys");
});

test.each([
  ["missing.txt", "There is no file"],
  [".", "is not a file"],
  ["binary", "is not a text file"],
  ["large", "over the 8 MB"],
])("files.read says why it can't show %s", async (path, message) => {
  const { project, agentDir, write } = useSandbox();
  write("project/binary", Buffer.alloc(4));
  write("project/large", Buffer.alloc(9 * 1024 * 1024));
  await expect(readProjectFile(project, path, agentDir)).rejects.toThrow(message);
});
