import { spawn } from "node:child_process";
import { once } from "node:events";
import { Client } from "@pi-workbench/agent-host/client";
import { ProtocolError } from "@pi-workbench/agent-host/protocol";
import { linePort } from "../host-socket/line-port.ts";
import { type AppTable, appTable } from "../shared/app-table.ts";

/** Asks the host at the other end of a shell command. ssh asks its questions on the terminal, as usual. */
export async function via<T>(command: string, ask: (client: Client<AppTable>) => Promise<T>): Promise<T> {
  const child = spawn(command, { shell: true, stdio: ["pipe", "pipe", "inherit"] });
  const exited = once(child, "exit");
  const client = new Client(appTable, linePort(child.stdout, child.stdin));
  try {
    return await ask(client);
  } catch (error) {
    if (!(error instanceof ProtocolError) || error.code !== "disconnected") throw error;
    const [code, signal] = await exited;
    throw new Error(`\`${command}\` ended with ${signal ?? `code ${code}`} before a host had answered.`);
  } finally {
    client.close();
  }
}
