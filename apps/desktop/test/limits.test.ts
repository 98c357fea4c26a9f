import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync, symlinkSync, truncateSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { Client, fromWebSocket } from "@pi-workbench/agent-host/client";
import { expect, onTestFinished, test } from "vitest";
import WebSocket from "ws";
import { useSandbox } from "../../../test-support/use-sandbox.ts";
import { appTable } from "../src/shared/app-table.ts";

const MB = 2 ** 20;
/** Far more than a refusal takes, and far less than doing the work would. */
const CAP_MS = 10_000;

test("a host with a small heap refuses what is past each limit or outside the project, by name, and goes on", async () => {
  const sandbox = useSandbox();
  const bin = join(import.meta.dirname, "../../../bin/pi-workbench.mjs");
  const host = spawn(process.execPath, ["--max-old-space-size=200", bin, "web", "--no-open", "--port", "0"], {
    env: sandbox.env,
  });
  onTestFinished(() => host.kill() && once(host, "exit"));
  const url = new URL((await once(createInterface(host.stdout), "line"))[0]);
  const socket = () => new WebSocket(`ws://${url.host}/port${url.search}`);
  const client = new Client(appTable, fromWebSocket(socket()));
  const { id: session } = await client.call("session.create", { cwd: sandbox.project });
  const refusal = (name, params) =>
    client.call(name, params, AbortSignal.timeout(CAP_MS)).catch(({ message }) => message);

  truncateSync(sandbox.write("project/huge.txt", ""), 4096 * MB);
  expect(await refusal("files.read", { session, path: "huge.txt" })).toMatch(/MB/);
  const attach = (size) => refusal("attachments.add", { name: "a.bin", mimeType: "", base64: "A".repeat(size) });
  expect(await attach(44 * MB)).toContain("limit of 32 MB");
  expect(await attach(65 * MB)).toContain("at most 64 MB");
  expect(await refusal("session.prompt", { session, clientId: "1", text: "x".repeat(4_000_001) })).toContain(
    "4,000,000",
  );
  const value = JSON.parse("[".repeat(100) + "]".repeat(100));
  expect(await refusal("piSettings.set", { name: "cacheWarming", value })).toContain("64 levels");

  const outside = sandbox.write("elsewhere/notes.txt", "private");
  symlinkSync(join(outside, ".."), join(sandbox.project, "linked"));
  for (const path of [outside, "../elsewhere/notes.txt", "linked/notes.txt"])
    for (const name of ["files.read", "files.save", "files.openInEditor"])
      expect(await refusal(name, { session, path, text: "", digest: "0" })).toContain("outside this project");
  expect(await client.call("files.list", { session, folders: ["..", "linked"] })).toEqual([
    ["..", []],
    ["linked", []],
  ]);

  const named = "-a $(echo b) `echo c`; 'd'.txt";
  const file = sandbox.write(`project/${named}`, "");
  const editor = sandbox.write("bin/code", 'printf "%s" "$1" > "$1"');
  await client.call("piSettings.set", { name: "externalEditor", value: `sh ${editor}` });
  await client.call("files.openInEditor", { session, path: named });
  await expect.poll(() => readFileSync(file, "utf8"), { timeout: CAP_MS }).toBe(file);

  const another = socket().on("error", () => {});
  await once(another, "open");
  another.send("x".repeat(65 * MB));
  await once(another, "close");
  expect(await client.call("sessions.list", {})).toEqual([]);
  client.close();
});
