#!/usr/bin/env node
import { existsSync, readFileSync } from "node:fs";
import { handOver } from "../scripts/hand-over.mjs";
import { findNode, isCheckout, wasBuilt } from "../scripts/toolchain.mjs";

const app = new URL("../apps/desktop/", import.meta.url);
const cli = new URL("dist/cli/main.js", app);

async function run() {
  if (Number.parseInt(process.versions.node, 10) < 20)
    throw new Error(
      `pi-workbench needs Node 20 or newer, and this is ${process.version}. Get it from https://nodejs.org`,
    );
  if (process.argv[2] === "--version")
    return console.log(JSON.parse(readFileSync(new URL("package.json", app), "utf8")).version);
  // Installed from git, this is source code, and npm cannot build it during a global install.
  if (!isCheckout && !(wasBuilt() && findNode())) {
    console.error("Building Pi Workbench, once.");
    (await import("../scripts/setup.mjs")).setUp();
  }
  const node = findNode();
  if (!node || !existsSync(cli)) throw new Error("pi-workbench is not set up yet. Run `npm run setup` in its folder.");
  if (node !== process.execPath) return handOver(node, process.argv.slice(1));
  (await import("node:module")).enableCompileCache();
  await import(cli.href);
}

run().catch((error) => {
  console.error(error.message);
  process.exitCode = 1;
});
