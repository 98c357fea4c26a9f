import { type Dispatcher, EnvHttpProxyAgent, install, Pool, setGlobalDispatcher } from "undici";

/** undici emits `error` when a streaming body is cut off. The read rejects too, and that is where it is handled. */
function quiet<D extends Dispatcher>(dispatcher: D): D {
  (dispatcher as NodeJS.EventEmitter).on("error", () => {});
  return dispatcher;
}

/** pi's CLI does this for itself; its SDK leaves it to the embedder. */
export function configureHttp(proxy: string | undefined, idleTimeoutMs: number): void {
  if (proxy?.trim()) {
    process.env.HTTP_PROXY ??= proxy.trim();
    process.env.HTTPS_PROXY ??= proxy.trim();
  }
  const agent = new EnvHttpProxyAgent({
    allowH2: false,
    proxyTunnel: true,
    headersTimeout: idleTimeoutMs,
    bodyTimeout: idleTimeoutMs,
    connect: { autoSelectFamilyAttemptTimeout: 2000 },
    factory: (origin, options) => quiet(new Pool(origin, options)),
  });
  setGlobalDispatcher(quiet(agent));
  // Node's own fetch is another version of undici, and mishandles compressed replies from this one's agent.
  install();
}
