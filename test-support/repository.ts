import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";

/** A folder to write in, read from and run git in. It never reads the developer's own git config. */
export function checkoutAt(root: string) {
  const env = { PATH: process.env.PATH, HOME: root, GIT_CONFIG_NOSYSTEM: "1" };
  const git = (...args: string[]) =>
    execFileSync("git", args, { cwd: root, env, encoding: "utf8", stdio: "pipe" }).trimEnd();
  const write = (files: Record<string, string | Buffer>) => {
    for (const [path, content] of Object.entries(files)) {
      mkdirSync(dirname(join(root, path)), { recursive: true });
      writeFileSync(join(root, path), content);
    }
  };
  return {
    root,
    git,
    write,
    read: (path: string) => (existsSync(join(root, path)) ? readFileSync(join(root, path), "utf8") : undefined),
    commit(files: Record<string, string | Buffer>, message = "change") {
      write(files);
      git("add", "--all");
      git("commit", "--quiet", "-m", message);
    },
  };
}

/** A repository on `main`, with one commit if it is given files. */
export function createRepository(root: string, files?: Record<string, string | Buffer>) {
  mkdirSync(root, { recursive: true });
  const checkout = checkoutAt(root);
  checkout.git("init", "--quiet", "--initial-branch=main");
  checkout.git("config", "user.name", "Test");
  checkout.git("config", "user.email", "test@example.com");
  if (files) checkout.commit(files, "first");
  return checkout;
}

export const numberedLines = (count: number, edits: Record<number, string> = {}) =>
  Array.from({ length: count }, (_, i) => `${edits[i + 1] ?? `line ${i + 1}`}\n`).join("");
