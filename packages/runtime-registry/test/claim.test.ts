import { spawn } from "node:child_process";
import { once } from "node:events";
import { symlinkSync } from "node:fs";
import { expect, onTestFinished, test } from "vitest";
import { useSandbox } from "../../../test-support/use-sandbox.ts";
import { claimSession } from "../src/index.ts";

test("of several claims at once, by any spelling of the path, one wins until it is released", async () => {
  const { home, project } = useSandbox();
  symlinkSync(project, `${home}/link`);
  const paths = [`${project}/new/s.jsonl`, `${home}/link/new/s.jsonl`, `${project}/../project/new/s.jsonl`];
  const won = (await Promise.all(paths.map(claimSession))).filter(Boolean);
  expect(won).toHaveLength(1);
  await won[0].release();
  const again = await claimSession(paths[1]);
  expect(again).toBeDefined();
  await again.release();
});

test("a claim dies with its process", async () => {
  const path = `${useSandbox().project}/s.jsonl`;
  const holder = `const { claimSession } = await import(${JSON.stringify(import.meta.resolve("../dist/index.js"))});
    globalThis.claim = await claimSession(process.argv[1]); console.log("held"); process.stdin.resume();`;
  const child = spawn(process.execPath, ["--input-type=module", "-e", holder, path]);
  onTestFinished(() => void child.kill());
  await once(child.stdout, "data");
  expect(await claimSession(path)).toBeUndefined();
  child.kill("SIGKILL");
  await once(child, "exit");
  const claim = await claimSession(path);
  expect(claim).toBeDefined();
  await claim.release();
});
