// Makes the exact folder that the installers carry: the built app and its dependencies, without links.
import { existsSync, globSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { NOT_SHIPPED } from "../apps/desktop/src/backend/machines/not-shipped.ts";
import { ensurePnpm } from "./toolchain.mjs";

const folder = resolve(process.argv[2]);
if (existsSync(folder) && readdirSync(folder).length > 0) throw new Error(`${folder} is not empty.`);
mkdirSync(dirname(folder), { recursive: true });
const universal = process.platform === "darwin" ? ["--cpu=x64", "--cpu=arm64"] : [];
const options = ["--prod", "--config.node-linker=hoisted", ...universal];
ensurePnpm(process.execPath)(["--filter", "@pi-workbench/desktop", "deploy", ...options, folder]);

const pnpmsOwn = globSync(["**/node_modules/.*", "pnpm-*.yaml"], { cwd: folder });
const notShipped = globSync("**/*", { cwd: folder }).filter((path) => NOT_SHIPPED.test(path));
for (const path of [...pnpmsOwn, ...notShipped]) rmSync(join(folder, path), { recursive: true, force: true });

// pnpm names our libraries by their paths on the machine that builds.
const manifestIn = (place) => JSON.parse(readFileSync(join(folder, place, "package.json"), "utf8"));
const manifest = manifestIn(".");
for (const name of Object.keys(manifest.dependencies))
  manifest.dependencies[name] = manifestIn(`node_modules/${name}`).version;
writeFileSync(join(folder, "package.json"), `${JSON.stringify(manifest, null, 2)}\n`);
