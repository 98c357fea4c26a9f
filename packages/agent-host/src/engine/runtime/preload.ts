import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { type Api, type Model, normalizeContext, type StreamFunction } from "@earendil-works/pi-ai";
import { Agent, fetch } from "undici";

/** These make every request through the `fetch` that they are given. Others may sign in or open sockets themselves. */
const REHEARSABLE = ["anthropic-messages", "openai-completions", "openai-responses"];

const providerOf = (api: Api): Promise<{ streamSimple: StreamFunction }> => import(`@earendil-works/pi-ai/api/${api}`);

/** undici compiles its HTTP parser at its first connection, and a provider's code is slowest the first time too. */
async function rehearse(model: Model<Api>): Promise<void> {
  await using server = createServer((_request, response) =>
    response.writeHead(200, { "Content-Type": "text/event-stream" }).end("data: {}\n\n"),
  );
  await once(server.listen(0, "127.0.0.1"), "listening");
  const baseUrl = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  const dispatcher = new Agent();
  const toOurselves = (_url?: unknown, init?: object): Promise<Response> =>
    fetch(baseUrl, { ...init, dispatcher }) as Promise<unknown> as Promise<Response>;
  const context = normalizeContext({ systemPrompt: "-", messages: [{ role: "user", content: "-", timestamp: 0 }] });
  const options = { apiKey: "none", fetch: toOurselves, maxRetries: 0 };
  try {
    if (!REHEARSABLE.includes(model.api)) await (await toOurselves()).text();
    else
      await (await providerOf(model.api)).streamSimple({ ...model, baseUrl, headers: {} }, context, options).result();
  } finally {
    await dispatcher.destroy();
  }
}

/** Does what a first request would otherwise wait for. No model is called, and a failure only costs that time. */
export async function preloadRequest(model: Model<Api>): Promise<void> {
  await Promise.allSettled([/^[a-z-]+$/.test(model.api) && providerOf(model.api), rehearse(model)]);
}
