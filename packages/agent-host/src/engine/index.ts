import { MessageChannel } from "node:worker_threads";
import type { EngineLauncher } from "../protocol/launcher.ts";
import { fromMessagePort } from "../protocol/port.ts";
import { type ServeEngineOptions, serveEngine } from "./serve-engine.ts";

export { type ServeEngineOptions, serveEngine } from "./serve-engine.ts";

/** For `createHost({ launchEngine })`: runs engines in this process, each over a `MessageChannel`. */
export function inProcessEngines(options: ServeEngineOptions = {}): EngineLauncher {
  return () => {
    const { port1, port2 } = new MessageChannel();
    const ended = serveEngine(fromMessagePort(port2), options).then(() => "it was closed");
    return { port: fromMessagePort(port1), ended };
  };
}
