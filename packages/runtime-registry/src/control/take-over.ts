import { type Claim, claimSession } from "../claim.ts";
import { heldBy, RegistryError } from "../errors.ts";
import type { LiveSession } from "../types/index.ts";
import { connectTo } from "./connection.ts";

const LEAVE_LIMIT_MS = 15_000;

export interface TakeOverOptions {
  /** Stop its turn, instead of waiting for the end. */
  stop?: boolean;
  /** Withdraws the request, if the holder has not begun to leave. */
  signal?: AbortSignal;
  /** Gets what was typed in the holder and not sent. */
  onUnsent?(text: string): void;
}

/** Asks a holder to leave. The proof that it has is its claim, which this resolves to. */
export async function takeOver(agentDir: string, holder: LiveSession, options: TakeOverOptions = {}): Promise<Claim> {
  const { stop = false, signal, onUnsent } = options;
  signal?.throwIfAborted();
  const connection = connectTo(agentDir, holder);
  const withdraw = (): void => connection.close();
  signal?.addEventListener("abort", withdraw);
  try {
    const unsent = await connection.call("leave", { stop });
    if (unsent) onUnsent?.(unsent);
  } catch (error) {
    signal?.throwIfAborted();
    if (!(error instanceof RegistryError && error.code === "disconnected")) throw error;
  } finally {
    signal?.removeEventListener("abort", withdraw);
    connection.close();
  }
  const claim = await claimSession(holder.sessionPath, { waitMs: LEAVE_LIMIT_MS });
  if (claim) return claim;
  throw heldBy(holder, "It was asked to leave, and has not.");
}
