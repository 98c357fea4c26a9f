import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { statSync } from "node:fs";
import { dirname, join } from "node:path";
import { createInterface } from "node:readline";
import { promisify } from "node:util";
import { connect, fromWebSocket } from "@pi-workbench/agent-host/client";
import { startScriptedModel } from "@pi-workbench/agent-host/scripted-model";
import { expect, onTestFinished, test, vi } from "vitest";
import { createSandbox } from "../../../test-support/sandbox.ts";
import { heldReply } from "../../../test-support/scripts.ts";
import { assistant, sessionText, user } from "../../../test-support/sessions.ts";
import { startRemote } from "../../../test-support/sshd.ts";
import { packageTree } from "../src/backend/machines/package-tree.ts";
import { sshHosts } from "../src/backend/machines/ssh-config.ts";
import { linePort } from "../src/host-socket/line-port.ts";
import { listenAsHost, socketAddress } from "../src/host-socket/socket.ts";
import { SSH_DESTINATION } from "../src/shared/machines-table.ts";

const bin = join(import.meta.dirname, "../../../bin/pi-workbench.mjs");
const SOON = { timeout: 20_000 };

function sandbox() {
  const made = createSandbox();
  onTestFinished(made.remove);
  return made;
}

async function remoteOf(local) {
  const remote = await startRemote(local);
  onTestFinished(remote.close);
  return remote;
}

const run = (args, { env }) => promisify(execFile)(process.execPath, [bin, ...args], { env });

test("ls, search and ps answer for another machine as they would there", async () => {
  const local = sandbox();
  const box = await remoteOf(local);
  box.write("agent/sessions/p/s1.jsonl", sessionText([user(`pelican\u2028${"long ".repeat(60)}`), assistant("yes")]));
  for (const command of [["ls"], ["search", "pelican"], ["ps"]]) {
    const { stdout } = await run([...command, "--json", "--via", "ssh box pi-workbench host --stdio"], local);
    expect(stdout).toBe((await run([...command, "--json"], box)).stdout);
    expect(JSON.parse(stdout)).toHaveLength(command[0] === "ps" ? 0 : 1);
  }
  expect(box.hostPids()).toHaveLength(1);
  await expect(run(["ls", "--via", "exit 3"], local)).rejects.toThrow("`exit 3` ended with code 3");
});

test("the detached host stays while a run goes on, and exits once it is idle", async () => {
  const box = await remoteOf(sandbox());
  const held = heldReply();
  const model = await startScriptedModel(held.script);
  onTestFinished(model.close);
  await model.install(box.agentDir);
  const relay = spawn(process.execPath, [bin, "host", "--stdio", "--idle", "1"], { env: box.env });
  const host = connect(linePort(relay.stdout, relay.stdin));
  const { id: session } = await host.call("session.create", { cwd: box.project });
  await host.call("session.prompt", { session, text: "go on without me", clientId: "1" });
  relay.kill("SIGKILL");
  // Nothing signals that a process has not ended, so this outlasts the idle time.
  await new Promise((done) => setTimeout(done, 1500));
  expect(box.hostPids()).toHaveLength(1);
  held.release();
  await vi.waitFor(() => expect(box.hostPids()).toEqual([]), SOON);
  expect((await run(["search", "and the rest"], box)).stdout).toContain("So far and the rest.");
});

test("a host that is asked for while the last one is still ending takes its place", async () => {
  const box = await remoteOf(sandbox());
  vi.stubEnv("PI_CODING_AGENT_DIR", box.agentDir);
  onTestFinished(vi.unstubAllEnvs);
  const ending = await listenAsHost(() => {});
  ending.close();
  const relay = spawn(process.execPath, [bin, "host", "--stdio"], { env: box.env });
  onTestFinished(() => relay.kill());
  await vi.waitFor(() => expect(box.hostPids()).toHaveLength(1), SOON);
  // Nothing signals that the new host has found the claim taken.
  await new Promise((done) => setTimeout(done, 1500));
  await ending.release();
  expect(await connect(linePort(relay.stdout, relay.stdin)).call("app.info", {})).toMatchObject({ home: box.home });
});

test("a second launch finds the running host, and takes its place when it ends", async () => {
  const local = sandbox();
  async function web(...args) {
    const child = spawn(process.execPath, [bin, "web", "--no-open", ...args], { env: local.env });
    const exited = once(child, "exit");
    onTestFinished(() => child.kill() && exited);
    const url = new URL((await once(createInterface(child.stdout), "line"))[0]);
    const client = connect(() => fromWebSocket(new WebSocket(`ws://${url.host}/port${url.search}`)));
    onTestFinished(() => client.close());
    await client.call("sessions.list", {});
    return { child, exited, url, client };
  }
  const first = await web("--port", "0");
  expect((await run(["web", "--no-open"], local)).stdout).toBe(`${first.url}\n`);

  const second = await web("--port", "0");
  expect(second.client.status).toEqual(first.client.status);
  const { id: session } = await first.client.call("session.create", { cwd: local.project });
  await second.client.call("session.setDraft", { session, text: "shared", attachments: [], origin: "" });
  first.child.kill("SIGKILL");
  await first.exited;
  await vi.waitFor(() => second.client.call("session.markRead", { session }), SOON);
  expect(statSync(dirname(socketAddress())).mode & 0o777).toBe(0o700);
});

test("a host name is never an option or shell text", () => {
  for (const good of [
    "box",
    "me@dev.example.com",
    "10.0.0.2",
    "me@[::1]",
    "ssh://me@box:2222",
    "a@corp.com@box",
    "开发机",
  ])
    expect(good).toMatch(SSH_DESTINATION);
  for (const bad of ["-oProxyCommand=x", "me@-x", "a b", "a;b", "$(x)", "`x`", "a\nb", "*", "", "a|b", "a'b"])
    expect(bad).not.toMatch(SSH_DESTINATION);
});

test("the names in an ssh configuration, as people write it", async () => {
  const { home, write } = sandbox();
  write(
    ".ssh/config",
    '\uFEFFHost one two # not three\r\n  HostName x\r\n\r\nhost=*.corp !no "four"\r\nInclude more/* ~/.ssh/config',
  );
  write(".ssh/more/a", "Host five\nMatch host six");
  expect(await sshHosts(home)).toEqual(["one", "two", "four", "five"]);
  expect(await sshHosts(join(home, "nowhere"))).toEqual([]);
});

test("a build for another platform leaves out this one's native parts, and names that one's", () => {
  const { files, absent } = packageTree(join(import.meta.dirname, ".."), { os: "win32", cpu: "arm64" });
  const places = [...files.keys()];
  expect(places).toContain("node_modules/@pi-workbench/agent-host/dist/engine/process.js");
  expect(places.filter((place) => /^(src|e2e)\/|(ripgrep|node-pty)-(linux|darwin)/.test(place))).toEqual([]);
  expect([...absent.values()].join()).toMatch(/node-pty-win32-arm64@.*ripgrep-win32-arm64@/);
});
