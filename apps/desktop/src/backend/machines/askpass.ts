import { once } from "node:events";
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { createServer, type Socket } from "node:net";
import { dirname, join } from "node:path";
import { shellQuote } from "@pi-workbench/runtime-registry";
import { readLines } from "../../host-socket/line-port.ts";
import { socketAddress } from "../../host-socket/socket.ts";
import type { SshPrompt } from "../../shared/machines-table.ts";
import { appFolder } from "../app-folder.ts";

export interface OpenPrompt extends SshPrompt {
  /** Null declines. */
  answer(text: string | null): void;
  closed: Promise<unknown>;
}

export interface Askpass extends AsyncDisposable {
  /** For ssh, and for any ssh that a command or a jump host starts. */
  env: NodeJS.ProcessEnv;
}

function promptOn(socket: Socket, { question, hint }: { question: string; hint?: string }): OpenPrompt {
  const isConfirm = hint === "confirm" || /\(yes\/no.*\)\?\s*$/.test(question);
  return {
    id: crypto.randomUUID(),
    text: question.trim(),
    kind: hint === "none" ? "notice" : isConfirm ? "confirm" : "secret",
    answer: (text) => void socket.end(text === null ? "" : `${text}\n`),
    closed: new Promise((done) => socket.on("close", done)),
  };
}

/** Brings ssh's questions here. Not on Windows, where a batch file would run what a server's question says. */
export async function openAskpass(onPrompt: (prompt: OpenPrompt) => void): Promise<Askpass> {
  if (process.platform === "win32") return { env: process.env, [Symbol.asyncDispose]: async () => {} };
  const folder = await mkdtemp(join(dirname(socketAddress()), "ask-"));
  const [script, address] = [join(folder, "askpass"), join(folder, "socket")];
  const command = [process.execPath, join(appFolder, "dist/backend/machines/askpass-client.js"), address];
  const line = `ELECTRON_RUN_AS_NODE=1 exec ${command.map(shellQuote).join(" ")} "$1"`;
  await writeFile(script, `#!/bin/sh\n${line}\n`, { mode: 0o700 });
  const sockets: Socket[] = [];
  const server = createServer((socket) => {
    sockets.push(socket.on("error", () => {}));
    readLines(socket, (asked) => onPrompt(promptOn(socket, JSON.parse(asked))));
  });
  await once(server.listen(address), "listening");
  return {
    env: { ...process.env, SSH_ASKPASS: script, SSH_ASKPASS_REQUIRE: "force" },
    async [Symbol.asyncDispose]() {
      server.close();
      for (const socket of sockets) socket.destroy();
      await rm(folder, { recursive: true, force: true });
    },
  };
}
