import { createRequire } from "node:module";
import { fileURLToPath } from "node:url";

export function piFile(path: string): string {
  return fileURLToPath(new URL(path, import.meta.resolve("@earendil-works/pi-coding-agent")));
}

/** For what pi's CLI uses and its SDK does not export. pi's version is pinned, and tests call each of these. */
export function piModule<Exports>(path: string): Exports {
  return createRequire(import.meta.url)(piFile(path));
}

/** The script that runs pi's CLI on `process.execPath`. Electron needs a variable for that, which pi must not pass on. */
export function piScript(onElectron: boolean): string {
  return onElectron
    ? fileURLToPath(import.meta.resolve("@pi-workbench/agent-host/pi-process"))
    : piFile("bundle/cli.js");
}
