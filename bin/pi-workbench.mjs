#!/usr/bin/env node
import { existsSync } from "node:fs";
import { handOver } from "../scripts/hand-over.mjs";
import { findNode } from "../scripts/toolchain.mjs";

const cli = new URL("../apps/desktop/dist/cli/main.js", import.meta.url);
const node = findNode();

if (!node || !existsSync(cli)) {
  console.error("pi-workbench is not set up yet. Run `npm run setup` in its folder.");
  process.exitCode = 1;
} else if (node === process.execPath) {
  (await import("node:module")).enableCompileCache();
  await import(cli.href);
} else {
  handOver(node, process.argv.slice(1));
}
