// The entry point of an engine process.
import { writeSync } from "node:fs";
import { inspect } from "node:util";
import { fromIpc } from "../processes/ipc-port.ts";
import { rerunAsPi } from "./extension-ui/rerun-as-pi.ts";
import { serveEngine } from "./serve-engine.ts";

const SHUTDOWN_LIMIT_MS = 2500;

rerunAsPi();

// The agent's commands inherit this environment: nothing of ours, and the markers that pi's CLI sets.
process.env.PI_CODING_AGENT = "true";
process.env.AI_AGENT = "pi";

const port = fromIpc(process);
process.stderr.on("error", () => {});
process.on("disconnect", () => setTimeout(() => process.exit(), SHUTDOWN_LIMIT_MS));
process.on("SIGTERM", () => port.close());
// Usually an extension's. Closing in order, instead of dying at once, lets pi save the reply so far.
process.on("uncaughtException", (error) => {
  process.exitCode = 1;
  port.close();
  writeSync(2, `${inspect(error)}\n`);
});

await serveEngine(port, { ownsProcess: true });
process.exit();
