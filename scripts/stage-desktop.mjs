// Makes the exact folder that the installers carry: the built app and its dependencies, without links.
import { existsSync, globSync, mkdirSync, readdirSync, rmSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { ensurePnpm } from "./toolchain.mjs";

const folder = resolve(process.argv[2]);
if (existsSync(folder) && readdirSync(folder).length > 0) throw new Error(`${folder} is not empty.`);
mkdirSync(dirname(folder), { recursive: true });
const universal = process.platform === "darwin" ? ["--cpu=x64", "--cpu=arm64"] : [];
const options = ["--prod", "--config.node-linker=hoisted", ...universal];
ensurePnpm(process.execPath)(["--filter", "@pi-workbench/desktop", "deploy", ...options, folder]);
const notRun = ["**/*.{map,d.ts,d.mts,d.cts}", "**/node_modules/.*", "pnpm-*.yaml"];
for (const path of globSync(notRun, { cwd: folder })) rmSync(join(folder, path), { recursive: true, force: true });
