import { once } from "node:events";
import { mkdir, writeFile } from "node:fs/promises";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { json } from "node:stream/consumers";
import { setTimeout as pause } from "node:timers/promises";
import { messageOf } from "../protocol/errors.ts";
import { type ModelRequest, type ScriptedReply, toModelRequest } from "./script.ts";

export type Script = (request: ModelRequest) => ScriptedReply | Promise<ScriptedReply>;

export interface ScriptedModel extends AsyncDisposable {
  /** The base URL, ending in `/v1`. */
  readonly url: string;
  /** Can be replaced at any time. */
  script: Script;
  /** Writes a models.json that offers this server as the provider `scripted`. For throw-away folders only. */
  install(agentDir: string): Promise<void>;
  close(): Promise<void>;
}

const DEFAULT_MODELS = [{ id: "scripted", name: "Scripted model" }];

const words = (text: string): string[] => text.match(/\s*\S+|\s+/g) ?? [];

function sendJson(response: ServerResponse, status: number, body: object): void {
  response.writeHead(status, { "content-type": "application/json" }).end(JSON.stringify(body));
}

async function streamReply(response: ServerResponse, reply: ScriptedReply, request: ModelRequest): Promise<void> {
  let chunks = 0;
  const send = async (delta: object, finish: string | null = null, usage?: object): Promise<void> => {
    const chunk = { object: "chat.completion.chunk", choices: [{ index: 0, delta, finish_reason: finish }], usage };
    chunks++;
    await new Promise<void>((sent, failed) =>
      response.write(`data: ${JSON.stringify(chunk)}\n\n`, (error) => (error ? failed(error) : sent())),
    );
    if (reply.chunkDelayMs) await pause(reply.chunkDelayMs);
  };
  const { thinking = "", text = "", toolCalls = [] } = reply;
  response.writeHead(200, { "content-type": "text/event-stream" }).flushHeaders();
  for (const word of words(thinking)) await send({ reasoning_content: word });
  for await (const content of typeof text === "string" ? words(text) : text) await send({ content });
  if (reply.drop) return void response.destroy();
  for (const [index, call] of toolCalls.entries()) {
    const id = `call_${crypto.randomUUID().slice(0, 8)}`;
    await send({
      tool_calls: [
        { index, id, type: "function", function: { name: call.name, arguments: JSON.stringify(call.arguments) } },
      ],
    });
  }
  const promptLength = request.messages.reduce((sum, message) => sum + message.text.length, 0);
  await send({}, toolCalls.length > 0 ? "tool_calls" : "stop", {
    prompt_tokens: Math.ceil(promptLength / 4),
    completion_tokens: chunks,
  });
  response.end("data: [DONE]\n\n");
}

/** An OpenAI-compatible server on loopback whose replies come from `script`. For tests, demos and benchmarks. */
export async function startScriptedModel(
  script: Script,
  models: { id: string; name: string }[] = DEFAULT_MODELS,
): Promise<ScriptedModel> {
  async function respond(incoming: IncomingMessage, response: ServerResponse): Promise<void> {
    if (incoming.url === "/v1/models") return sendJson(response, 200, { object: "list", data: models });
    if (incoming.url !== "/v1/chat/completions") return sendJson(response, 404, { error: { message: "Not found" } });
    const request = toModelRequest(await json(incoming), incoming.headers.authorization);
    const reply = await model.script(request);
    if (reply.error) sendJson(response, reply.error.status, { error: { message: reply.error.message } });
    else await streamReply(response, reply, request);
  }

  const server = createServer((incoming, response) => {
    respond(incoming, response).catch((error: unknown) => {
      if (response.headersSent) response.destroy();
      else sendJson(response, 400, { error: { message: `The script failed: ${messageOf(error)}` } });
    });
  });
  await once(server.listen(0, "127.0.0.1"), "listening");

  const model: ScriptedModel = {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/v1`,
    script,
    async install(agentDir) {
      const offered = models.map((entry) => ({ ...entry, reasoning: true }));
      const scripted = { baseUrl: model.url, api: "openai-completions", apiKey: "scripted", models: offered };
      await mkdir(agentDir, { recursive: true });
      await writeFile(join(agentDir, "models.json"), JSON.stringify({ providers: { scripted } }, null, 2), {
        flag: "wx",
      });
    },
    async close() {
      const closed = once(server.close(), "close");
      server.closeAllConnections();
      await closed;
    },
    [Symbol.asyncDispose]: () => model.close(),
  };
  return model;
}
