import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { chmodSync, mkdirSync, readFileSync, rmSync, symlinkSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { userInfo } from "node:os";
import { join } from "node:path";
import { processesOn } from "./processes.ts";
import { createSandbox, type Sandbox } from "./sandbox.ts";

const bin = join(import.meta.dirname, "../bin/pi-workbench.mjs");
const which = (name: string) =>
  execFileSync("sh", ["-c", `PATH=$PATH:/usr/sbin; command -v ${name}`], { encoding: "utf8" }).trim();

function newKey(path: string, passphrase = "") {
  for (const file of [path, `${path}.pub`]) rmSync(file, { force: true });
  execFileSync("ssh-keygen", ["-q", "-t", "ed25519", "-a", "1", "-N", passphrase, "-f", path]);
  return readFileSync(`${path}.pub`, "utf8");
}

function script(sandbox: Sandbox, path: string, text: string) {
  chmodSync(sandbox.write(path, `#!/bin/sh\n${text}\n`), 0o755);
}

/**
 * Another machine: its own home and agent folder behind a real sshd on loopback, which `local` knows as `name`.
 * The port is a relay that runs `sshd -i` for each connection, so that the link can be cut, delayed and measured.
 */
export async function startRemote(local: Sandbox, { name = "box", passphrase = "", trusted = true, delayMs = 0 } = {}) {
  const remote = createSandbox();
  const hostKey = join(remote.home, "host_key");
  const publicKey = newKey(hostKey);
  const identity = join(local.home, `id_${name}`);
  const authorized = remote.write("authorized_keys", newKey(identity, passphrase));
  const path = `${join(remote.home, "bin")}:/usr/bin:/bin`;
  const env = { ...remote.env, PATH: path, SHELL: "/bin/sh" };
  const config = remote.write(
    "sshd_config",
    [
      `HostKey ${hostKey}`,
      `AuthorizedKeysFile ${authorized}`,
      `Banner ${remote.write("banner", "Authorised use only\n")}`,
      `SetEnv ${Object.entries(env)
        .map(([key, value]) => `"${key}=${value}"`)
        .join(" ")}`,
      "StrictModes no\nUsePAM no\nPermitUserRC no\nPasswordAuthentication no\nKbdInteractiveAuthentication no",
      `ForceCommand printf 'Welcome! {"motd": 1}\\nno newline'; eval "$SSH_ORIGINAL_COMMAND"`,
    ].join("\n"),
  );
  if (process.getuid?.() === 0) mkdirSync("/run/sshd", { recursive: true });
  mkdirSync(join(remote.home, "bin"));
  symlinkSync(process.execPath, join(remote.home, "bin/node"));
  script(remote, "bin/pi-workbench", `exec node "${bin}" "$@"`);

  const sshd = which("sshd");
  const links = new Set<() => void>();
  const traffic = { down: 0 };
  let isUp = true;
  const server = createServer({ noDelay: true }, (socket) => {
    if (!isUp) return socket.destroy();
    const child = spawn(sshd, ["-i", "-f", config, "-E", join(remote.home, "sshd.log")], {
      stdio: ["pipe", "pipe", "ignore"],
    });
    const later = (action: () => unknown) => (delayMs ? setTimeout(action, delayMs / 2) : action());
    const cut = () => links.delete(cut) && [socket, child.stdin, child.stdout].map((stream) => stream.destroy());
    links.add(cut);
    socket.on("data", (data) => later(() => child.stdin.write(data)));
    child.stdout.on("data", (data) => {
      traffic.down += data.length;
      later(() => socket.write(data));
    });
    for (const stream of [socket, child.stdin, child.stdout]) stream.on("error", () => {});
    socket.on("close", () => later(cut));
    child.stdout.on("close", () => later(() => socket.end()));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address() as AddressInfo;

  const knownHosts = local.write(`.ssh/known_${name}`, trusted ? `[127.0.0.1]:${port} ${publicKey}` : "");
  local.write(
    `.ssh/hosts/${name}`,
    `Host ${name}\n HostName 127.0.0.1\n Port ${port}\n User ${userInfo().username}\n IdentityFile ${identity}\n IdentitiesOnly yes\n UserKnownHostsFile ${knownHosts}\n`,
  );
  // ssh finds its configuration by the password file, not by HOME.
  const sshConfig = local.write(".ssh/config", `Include ${join(local.home, ".ssh/hosts/*")}\n`);
  script(local, "bin/ssh", `exec ${which("ssh")} -F "${sshConfig}" "$@"`);
  local.env.PATH = `${join(local.home, "bin")}:${local.env.PATH}`;

  /** The detached host, which no test starts itself. */
  const hostPids = () =>
    processesOn(remote.agentDir).flatMap(({ pid, command }) => (command.includes(" host --idle ") ? pid : []));

  return {
    ...remote,
    traffic,
    hostPids,
    script: (file: string, text: string) => script(remote, file, text),
    changeHostKey: () => newKey(hostKey),
    revokeLogin: () => remote.write("authorized_keys", ""),
    goDown() {
      isUp = false;
      for (const cut of links) cut();
    },
    comeUp() {
      isUp = true;
    },
    async close() {
      for (const cut of links) cut();
      server.close();
      for (const pid of hostPids()) process.kill(pid);
      while (hostPids().length > 0) await new Promise((done) => setTimeout(done, 20));
      remote.remove();
    },
  };
}
