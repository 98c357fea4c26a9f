import * as z from "zod";
import { ProtocolError, toWireError } from "./errors.ts";
import type { Port } from "./port.ts";
import type { Handlers, Source, Table, Topic } from "./table.ts";
import { type ClientMessage, clientMessage, PROTOCOL_VERSION, type ServerMessage } from "./wire.ts";

const FRAME_MS = 16;
const MAX_DEPTH = 64;

let instance: string | undefined;

type Request = Extract<ClientMessage, { name: string }>;

interface Batch {
  seq: number;
  deltas: unknown[];
}

function parse<Schema extends z.ZodType>(schema: Schema, value: unknown, what: string): z.output<Schema> {
  const parsed = schema.safeParse(value);
  if (!parsed.success) throw new ProtocolError("bad_request", `Invalid ${what}: ${z.prettifyError(parsed.error)}`);
  return parsed.data;
}

/** Before parsing, since schemas and `JSON.stringify` recurse. */
function refuseIfTooDeep(text: string): void {
  const signs = /[[\]{}"\\]/g;
  let [depth, isInText] = [0, false];
  while (signs.test(text)) {
    const sign = text[signs.lastIndex - 1];
    if (sign === "\\") signs.lastIndex++;
    else if (sign === '"') isInText = !isInText;
    else if (!isInText) depth += sign === "[" || sign === "{" ? 1 : -1;
    if (depth > MAX_DEPTH)
      throw new ProtocolError("too_large", `A message can be nested at most ${MAX_DEPTH} levels deep.`);
  }
}

function decode(text: string): ClientMessage {
  refuseIfTooDeep(text);
  try {
    return parse(clientMessage, JSON.parse(text), "message");
  } catch (error) {
    throw error instanceof SyntaxError ? new ProtocolError("bad_request", "A message is not JSON.") : error;
  }
}

/** Answers one client on `port`. Resolves when the port closes. Deltas go out at most every `frameMs`. */
export function serve<T extends Table>(
  port: Port,
  table: T,
  handlers: Handlers<T>,
  { frameMs = FRAME_MS } = {},
): Promise<void> {
  const open = new Map<number, AbortController>();
  const batches = new Map<number, Batch>();
  let greeted = false;
  let timer: ReturnType<typeof setTimeout> | undefined;
  let flushedAt = 0;

  const send = (message: ServerMessage): void => port.send(JSON.stringify(message));

  function flush(): void {
    clearTimeout(timer);
    timer = undefined;
    for (const [id, batch] of batches) {
      if (batch.deltas.length === 0) continue;
      flushedAt = performance.now();
      send({ type: "deltas", id, seq: ++batch.seq, deltas: batch.deltas.splice(0) });
    }
  }

  function stream(id: number, topic: Topic, source: Source<unknown, unknown>, signal: AbortSignal): void {
    const deltas: unknown[] = [];
    batches.set(id, { seq: 0, deltas });
    const state = source.attach((delta) => {
      const merged = deltas.length > 0 ? topic.merge?.(deltas.at(-1), delta) : undefined;
      if (merged) deltas.pop();
      deltas.push(merged ?? delta);
      timer ??= setTimeout(flush, Math.max(0, flushedAt + frameMs - performance.now()));
    }, signal);
    send({ type: "snapshot", id, state });
  }

  function end(id: number): void {
    open.get(id)?.abort();
    open.delete(id);
    batches.delete(id);
  }

  /** Deltas go first, so that a caller who gets an answer already has the state that came with it. */
  function answer(id: number, message: ServerMessage): void {
    if (!open.delete(id)) return;
    flush();
    send(message);
  }

  async function handle({ type, id, name, params }: Request): Promise<void> {
    end(id);
    const controller = new AbortController();
    open.set(id, controller);
    try {
      if (!greeted) throw new ProtocolError("version_mismatch", `Say hello with version ${PROTOCOL_VERSION} first.`);
      const kind = type === "call" ? "method" : "topic";
      const row = table[name];
      if (row?.kind !== kind) throw new ProtocolError("bad_request", `There is no ${kind} named "${name}".`);
      const handler = handlers[name] as (params: unknown, signal: AbortSignal) => unknown;
      const value = await handler(parse(row.params, params, `parameters for ${name}`), controller.signal);
      if (controller.signal.aborted) return;
      if (row.kind === "topic") stream(id, row, value as Source<unknown, unknown>, controller.signal);
      else answer(id, { type: "result", id, value });
    } catch (error) {
      if (!controller.signal.aborted) answer(id, { type: "error", id, error: toWireError(error) });
    }
  }

  function receive(message: ClientMessage): void {
    if (message.type === "hello") {
      greeted = message.version === PROTOCOL_VERSION;
      instance ??= crypto.randomUUID();
      send({ type: "hello", version: PROTOCOL_VERSION, instance });
    } else if (message.type === "call" || message.type === "subscribe") void handle(message);
    else end(message.id);
  }

  return new Promise((resolve) => {
    port.listen({
      message(text) {
        try {
          receive(decode(text));
        } catch (error) {
          // With its id, if that can be made out, so that the caller does not wait for ever.
          const id = /^\{"type":"(?:call|subscribe)","id":(\d{1,15}),/.exec(text)?.[1];
          send({ type: "error", id: id ? Number(id) : null, error: toWireError(error) });
        }
      },
      close() {
        for (const id of [...open.keys()]) end(id);
        resolve();
      },
    });
  });
}
