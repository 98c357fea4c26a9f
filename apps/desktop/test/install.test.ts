import { spawn } from "node:child_process";
import { existsSync, globSync, mkdirSync, rmSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { useSandbox } from "../../../test-support/use-sandbox.ts";
import { runShell } from "../src/backend/machines/commands.ts";
import { install } from "../src/backend/machines/install.ts";
import { OfflineCopy } from "../src/backend/machines/offline-copy.ts";

/** A build of one file, which stays running when it is asked to be a host. */
function tinyBuild(sandbox) {
  sandbox.write("app/package.json", { files: ["dist"] });
  sandbox.write(
    "app/dist/cli/main.js",
    'console.log(__dirname); if (process.argv[2] === "host") process.stdin.resume();',
  );
  return join(sandbox.home, "app");
}

test("installing again keeps a build that is in use, and outlasts a version manager's temporary link", async () => {
  const sandbox = useSandbox();
  const temporary = join(sandbox.home, "this-shell-only");
  mkdirSync(temporary);
  symlinkSync(process.execPath, join(temporary, "node"));
  const env = { ...sandbox.env, PATH: `${temporary}:/usr/bin:/bin` };
  const again = () =>
    install(runShell({ route: { command: "pi-workbench host --stdio" } }, env), () => {}, tinyBuild(sandbox));
  async function startHost(program) {
    const host = spawn(program, ["host"], { env });
    onTestFinished(() => host.kill());
    return String((await host.stdout.take(1).toArray())[0] ?? "").trim();
  }

  const { program } = await again();
  const inUse = await startHost(program);
  for (let times = 0; times < 3; times++) await again();
  expect(existsSync(inUse)).toBe(true);
  expect(existsSync(join(inUse, "../../superseded"))).toBe(true);
  expect(globSync(".pi-workbench/build.*", { cwd: sandbox.home })).toHaveLength(3);
  rmSync(temporary, { recursive: true });
  expect(await startHost(program)).toContain("build.");
});

test("the offline copy keeps to its size while the app runs", async () => {
  const copy = new OfflineCopy(useSandbox().agentDir, "box", 10_000);
  for (let page = 0; page < 40; page++) copy.keep(`page ${page}`, "x".repeat(1000));
  const kept = await Promise.all(Array.from({ length: 40 }, (_, page) => copy.read(`page ${page}`)));
  expect(kept.filter(Boolean).length).toBeLessThanOrEqual(11);
  expect(kept.at(-1)).toBeDefined();
});
