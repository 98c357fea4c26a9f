import { randomBytes } from "node:crypto";
import { constants } from "node:fs";
import { open } from "node:fs/promises";
import { type ClaimOptions, claimSession } from "@pi-workbench/runtime-registry";
import { openSession } from "@pi-workbench/session-store";
import { ProtocolError } from "../../protocol/errors.ts";
import type { SessionState } from "../../protocol/session-state.ts";

/** A killed process can hold its claim a moment longer than its sockets. */
const RELEASE_LIMIT_MS = 2000;

/** Adds one entry to the active branch of a session that has no engine. */
export async function appendEntry(path: string, type: string, fields: object, options?: ClaimOptions): Promise<void> {
  const claim = await claimSession(path, options);
  if (!claim) throw new ProtocolError("session_busy", `Another Pi Workbench has ${path} open.`);
  try {
    await using session = await openSession(path);
    await using file = await open(path, constants.O_RDWR | constants.O_APPEND);
    const [last] = await session.tail(1);
    const links =
      (session.header.version ?? 1) < 2 ? {} : { id: randomBytes(4).toString("hex"), parentId: last?.id ?? null };
    const { buffer: lastByte } = await file.read(Buffer.alloc(1), 0, 1, (await file.stat()).size - 1);
    const line = JSON.stringify({ type, ...links, timestamp: new Date().toISOString(), ...fields });
    await file.appendFile(`${lastByte[0] === 0x0a ? "" : "\n"}${line}\n`);
  } finally {
    await claim.release();
  }
}

/** Saves what a killed engine had streamed, as pi saves a reply that was stopped. */
export async function saveCutOffReply({ path, reply, model }: SessionState): Promise<void> {
  const content = reply.filter((block) => block.type !== "toolCall");
  if (path === null || content.length === 0) return;
  const nothing = { input: 0, output: 0, cacheRead: 0, cacheWrite: 0 };
  const message = {
    role: "assistant",
    content,
    api: "unknown",
    provider: model?.provider,
    model: model?.id,
    usage: { ...nothing, totalTokens: 0, cost: { ...nothing, total: 0 } },
    stopReason: "aborted",
    timestamp: Date.now(),
  };
  await appendEntry(path, "message", { message }, { waitMs: RELEASE_LIMIT_MS });
}
