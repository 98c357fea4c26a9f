import type { SettingsManager } from "@earendil-works/pi-coding-agent";
import { type Dispatcher, EnvHttpProxyAgent, install, Pool, setGlobalDispatcher } from "undici";
import type { EngineOptions } from "../../protocol/engine-options.ts";

/** undici emits `error` when a streaming body is cut off. The read rejects too, and that is where it is handled. */
function quiet<D extends Dispatcher>(dispatcher: D): D {
  (dispatcher as NodeJS.EventEmitter).on("error", () => {});
  return dispatcher;
}

const PROXY_VARIABLES = ["HTTP_PROXY", "HTTPS_PROXY"].filter((name) => process.env[name] === undefined);
let appliedProxy: string | undefined;

/** The user's own variables come first. Those that a setting filled follow it when it changes. */
function exportProxy(proxy: string | undefined): void {
  for (const name of PROXY_VARIABLES.filter((variable) => process.env[variable] === appliedProxy)) {
    if (proxy) process.env[name] = proxy;
    else delete process.env[name];
  }
  appliedProxy = proxy;
}

/** pi's CLI does this for itself; its SDK leaves it to the embedder. */
export function applyHttpSettings(
  { options, setup }: { options: EngineOptions; setup: { ownsProcess?: boolean } },
  settings: SettingsManager,
): void {
  if (!setup.ownsProcess) return;
  exportProxy((options.httpProxy ?? settings.getGlobalSettings().httpProxy)?.trim() || undefined);
  const idleTimeoutMs = options.httpIdleTimeoutMs ?? settings.getHttpIdleTimeoutMs();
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
