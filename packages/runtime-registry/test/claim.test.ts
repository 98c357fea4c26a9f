import { spawn } from "node:child_process";
import { once } from "node:events";
import { symlinkSync } from "node:fs";
import { expect, onTestFinished, test } from "vitest";
import { useSandbox } from "../../../test-support/use-sandbox.ts";
import { claimSession } from "../src/index.ts";
import { systemProbe } from "../src/processes/system.ts";

test("of several claims at once, by any spelling of the path, one wins until it is released", async () => {
  const { home, project } = useSandbox();
  symlinkSync(project, `${home}/link`);
  const paths = [`${project}/new/s.jsonl`, `${home}/link/new/s.jsonl`, `${project}/../project/new/s.jsonl`];
  const won = (await Promise.all(paths.map((path) => claimSession(path)))).filter(Boolean);
  expect(won).toHaveLength(1);
  await won[0].release();
  const again = await claimSession(paths[1]);
  expect(again).toBeDefined();
  await again.release();
});

/** As large as a pi, so that it takes as long to die. */
async function holderOf(path) {
  const holder = `const { claimSession } = await import(${JSON.stringify(import.meta.resolve("../dist/index.js"))});
    globalThis.kept = [await claimSession(process.argv[1]), Buffer.alloc(150e6, 1)];
    console.log("held"); process.stdin.resume();`;
  const child = spawn(process.execPath, ["--input-type=module", "-e", holder, path]);
  onTestFinished(() => void child.kill());
  await once(child.stdout, "data");
  return child;
}

test("a claim dies with its process, and can be waited for", async () => {
  const path = `${useSandbox().project}/s.jsonl`;
  const child = await holderOf(path);
  expect(await claimSession(path, { waitMs: 50 })).toBeUndefined();
  const waiting = claimSession(path, { waitMs: 20_000 });
  child.kill("SIGKILL");
  const claim = await waiting;
  expect(claim).toBeDefined();
  await claim.release();
});

test("a killed process counts as ended only once its claim is free", async () => {
  const path = `${useSandbox().project}/s.jsonl`;
  for (let round = 0; round < 5; round++) {
    const child = await holderOf(path);
    child.kill("SIGKILL");
    while ((await systemProbe()).get(child.pid));
    const claim = await claimSession(path);
    expect(claim).toBeDefined();
    await claim.release();
  }
});
