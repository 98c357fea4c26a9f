// Runs the built main entry as Electron would, with `electron` resolved to the stand-in beside this file.
import { readFileSync } from "node:fs";
import { registerHooks } from "node:module";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import * as electron from "./electron.mjs";

const standIn = import.meta.resolve("./electron.mjs");
registerHooks({
  resolve: (specifier, context, next) =>
    specifier === "electron" ? { url: standIn, shortCircuit: true } : next(specifier, context),
});

const appFolder = process.argv[2];
const { main } = JSON.parse(readFileSync(join(appFolder, "package.json"), "utf8"));
// As in Electron, `ready` waits for the entry module, so a top-level await on it would hang here too.
await import(pathToFileURL(join(appFolder, main)).href);
electron.becomeReady();

// As `electronApp.evaluate` does for the real one, a test runs a function here.
process.on("message", async ({ source, argument }) =>
  process.send((await new Function(`return ${source}`)()(electron, argument)) ?? null),
);
