import * as z from "zod";
import type { WireError } from "./errors.ts";

export const PROTOCOL_VERSION = 1;
/** From a client. */
export const MAX_MESSAGE_BYTES = 64 * 1024 * 1024;

const request = { id: z.int(), name: z.string(), params: z.unknown() };

export const clientMessage = z.discriminatedUnion("type", [
  z.object({ type: z.literal("hello"), version: z.int() }),
  z.object({ type: z.literal("call"), ...request }),
  z.object({ type: z.literal("subscribe"), ...request }),
  z.object({ type: z.literal("cancel"), id: z.int() }),
  z.object({ type: z.literal("unsubscribe"), id: z.int() }),
]);

export type ClientMessage = z.infer<typeof clientMessage>;

export type ServerMessage =
  | { type: "hello"; version: number; instance: string }
  | { type: "result"; id: number; value?: unknown }
  | { type: "error"; id: number | null; error: WireError }
  | { type: "snapshot"; id: number; state: unknown }
  | { type: "deltas"; id: number; seq: number; deltas: unknown[] };
