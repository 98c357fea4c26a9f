import { spawn } from "node:child_process";
import { once } from "node:events";
import { chmodSync } from "node:fs";
import { get } from "node:http";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { text } from "node:stream/consumers";
import { expect, onTestFinished, test } from "vitest";
import WebSocket from "ws";
import { useSandbox } from "../../../test-support/use-sandbox.ts";

function run(args, env = {}) {
  const child = spawn(process.execPath, [join(import.meta.dirname, "../../../bin/pi-workbench.mjs"), ...args], {
    env: { ...process.env, ...env },
  });
  const exited = once(child, "exit");
  const stop = () => {
    child.kill();
    return exited;
  };
  onTestFinished(stop);
  const stderr = text(child.stderr);
  return {
    stop,
    url: async () => new URL((await once(createInterface(child.stdout), "line"))[0]),
    outcome: async () => ({ code: (await exited)[0], stderr: await stderr }),
  };
}

const web = () => run(["web", "--port", "0", "--no-open"]).url();

async function pageStatus(url, headers = {}) {
  const [response] = await once(get(url, { headers }), "response");
  return response.resume().statusCode;
}

function socketStatus(url, headers = {}) {
  const socket = new WebSocket(url, { headers });
  onTestFinished(() => socket.on("error", () => {}).terminate());
  return new Promise((resolve) => {
    socket.on("open", () => resolve(101)).on("unexpected-response", (_request, { statusCode }) => resolve(statusCode));
  });
}

test("the page and the socket need the token, our Host and our Origin", async () => {
  const url = await web();
  expect(url.hostname).toBe("127.0.0.1");
  for (const [status, accepted] of [
    [pageStatus, 200],
    [socketStatus, 101],
  ]) {
    expect(await status(url, { origin: url.origin })).toBe(accepted);
    expect(await status(url.origin)).toBe(401);
    expect(await status(`${url.origin}/?token=wrong`)).toBe(401);
    expect(await status(url, { origin: "http://127.0.0.1:1" })).toBe(403);
    expect(await status(url, { host: `example.test:${url.port}` })).toBe(403);
  }
});

test("the page's cookie opens its files, and neither the socket nor anything outside them", async () => {
  const url = await web();
  const cookie = (await fetch(url)).headers.get("set-cookie").split(";")[0];
  expect(await pageStatus(`${url.origin}/error.css`, { cookie })).toBe(200);
  expect(await pageStatus(`${url.origin}/..%2fcli%2fmain.js`, { cookie })).toBe(404);
  expect(await socketStatus(url.origin, { cookie })).toBe(401);
});

test("a taken port, a bad port and a missing folder are named on stderr", async () => {
  const { port } = await web();
  for (const [args, message] of [
    [["web", "--port", port], `Port ${port} is already in use`],
    [["web", "--port", "http"], "A port is a number"],
    [["web", "/no/such/folder"], "There is no folder at /no/such/folder."],
    [["/no/such/folder"], "There is no folder at /no/such/folder."],
  ]) {
    expect(await run(args).outcome()).toEqual({ code: 1, stderr: expect.stringContaining(message) });
  }
});

function fakeElectron(script) {
  const sandbox = useSandbox();
  chmodSync(sandbox.write("electron", `#!/bin/sh\n${script}\n`), 0o755);
  return { DISPLAY: ":0", ELECTRON_OVERRIDE_DIST_PATH: sandbox.home };
}

test.each([
  ["is not downloaded", () => ({ DISPLAY: ":0", ELECTRON_OVERRIDE_DIST_PATH: "/nowhere" }), "not downloaded"],
  ["fails to start", () => fakeElectron("echo 'libgtk is missing' >&2; exit 127"), "libgtk is missing"],
])("when Electron %s, one line says so and the browser mode runs", async (_name, env, reason) => {
  const app = run(["--port", "0", "--no-open"], env());
  expect(await pageStatus(await app.url())).toBe(200);
  await app.stop();
  expect((await app.outcome()).stderr.trim().split("\n")).toEqual([expect.stringContaining(reason)]);
});

test("once the desktop app has started, its exit code is the command's", async () => {
  expect(await run([], fakeElectron("echo 'Pi Workbench is running.'; exit 3")).outcome()).toEqual({
    code: 3,
    stderr: "",
  });
});
