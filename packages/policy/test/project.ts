import { execFileSync } from "node:child_process";
import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { useSandbox } from "../../../test-support/use-sandbox.ts";

/** A git project with links that lead out of it, next to files that are private. */
export function useProject() {
  const sandbox = useSandbox();
  const { project, home, write } = sandbox;
  const git = (...args) =>
    execFileSync("git", ["-c", "user.name=T", "-c", "user.email=t@example.com", ...args], {
      cwd: project,
      stdio: "pipe",
    });
  write("project/a.txt", "one\ntwo\n");
  write("project/b.txt", "two\n");
  write("project/package.json", { name: "p" });
  write("project/src/a.ts", "export {};\n");
  write("project/src/deep/b.ts", "two\n");
  write("project/odd/-i", "");
  write("outside/inner/x.txt", "PRIVATE two\n");
  git("init", "-q");
  git("add", ".");
  git("commit", "-qm", "First");
  symlinkSync(write("outside/notes.txt", "PRIVATE two\n"), join(project, "link.md"));
  symlinkSync(join(home, "outside/inner"), join(project, "door"));
  const secret = [write("agent/auth.json", "{}")];
  return { ...sandbox, git, scope: { cwd: project, readable: [], secret } };
}
