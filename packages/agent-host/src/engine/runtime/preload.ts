import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { Agent, fetch } from "undici";

/** undici compiles its HTTP parser at its first connection, so make that one to ourselves. */
async function exerciseHttp(): Promise<void> {
  await using server = createServer((_request, response) => response.end("{}"));
  await once(server.listen(0, "127.0.0.1"), "listening");
  const dispatcher = new Agent();
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  await fetch(url, { dispatcher, method: "POST", body: "{}" })
    .then((response) => response.json())
    .finally(() => dispatcher.destroy());
}

/** Loads what a first request would otherwise wait for. No model is called, and a failure only costs that time. */
export async function preloadRequest(api: string): Promise<void> {
  const provider = /^[a-z-]+$/.test(api) ? import(`@earendil-works/pi-ai/api/${api}`) : undefined;
  await Promise.allSettled([provider, exerciseHttp()]);
}
