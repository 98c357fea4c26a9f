// Runs on Node 20 with nothing installed, so it imports only Node's own modules.
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync, rmSync } from "node:fs";
import { basename, delimiter, dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = dirname(dirname(fileURLToPath(import.meta.url)));
export const toolchain = join(root, ".toolchain");

/** False where npm has installed this folder, which it does without the lockfile. */
export const isCheckout = basename(dirname(root)) !== "node_modules";
export const wasBuilt = () => existsSync(join(toolchain, "build.stamp"));

const NODE_VERSION = "24.16.0";
const onWindows = process.platform === "win32";

/** Runs a program to its end, with its output on stderr so that stdout stays the product's own. */
export function run(program, args, options = {}) {
  const { status, error } = spawnSync(program, args, {
    cwd: root,
    stdio: [isCheckout ? "inherit" : "ignore", 2, 2],
    ...options,
  });
  if (status !== 0) throw new Error(`${[program, ...args].join(" ")} failed${error ? `: ${error.message}` : ""}`);
}

export function findOnPath(name) {
  return (process.env.PATH ?? "")
    .split(delimiter)
    .map((folder) => join(folder, onWindows ? `${name}.exe` : name))
    .find(existsSync);
}

/** A Node that pi and the build tools support: this one, or one that set-up installed. */
export function findNode() {
  const [major, minor] = process.versions.node.split(".").map(Number);
  if ((major === 22 && minor >= 19) || (major === 24 && minor >= 11) || major >= 26) return process.execPath;
  const prefix = join(toolchain, `node-${NODE_VERSION}`);
  return ["bin", ".", "node_modules/node/bin"]
    .map((folder) => join(prefix, folder, onWindows ? "node.exe" : "node"))
    .find(existsSync);
}

export function npm(args, options) {
  const cli = process.env.npm_execpath;
  if (cli?.endsWith("npm-cli.js")) run(process.execPath, [cli, ...args], options);
  else run("npm", args, { shell: onWindows, ...options });
}

const npmInstall = (prefix, ...args) =>
  npm(["install", "--prefix", prefix, "--no-save", "--no-audit", "--no-fund", "--loglevel=error", ...args]);

export function ensureNode() {
  const found = findNode();
  if (found) return found;
  console.error(`pi needs a newer Node than ${process.version}. Installing Node ${NODE_VERSION} in .toolchain/`);
  const prefix = join(toolchain, `node-${NODE_VERSION}`);
  rmSync(prefix, { recursive: true, force: true });
  const micromamba = findOnPath("micromamba");
  if (micromamba) run(micromamba, ["create", "-qy", "-p", prefix, "-c", "conda-forge", `nodejs=${NODE_VERSION}`]);
  else npmInstall(prefix, `node@${NODE_VERSION}`);
  const installed = findNode();
  if (!installed) throw new Error("Could not install Node. Install Node 24 from https://nodejs.org and try again.");
  return installed;
}

/** Returns a function that runs the pinned pnpm, with it and `node` first on PATH. */
export function ensurePnpm(node) {
  const { packageManager } = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));
  const modules = join(toolchain, packageManager.replace("@", "-"), "node_modules");
  const entry = join(modules, "pnpm/bin/pnpm.mjs");
  if (!existsSync(entry)) npmInstall(dirname(modules), "--ignore-scripts", packageManager);
  const pathKey = Object.keys(process.env).find((key) => key.toUpperCase() === "PATH") ?? "PATH";
  const path = [dirname(node), join(modules, ".bin"), process.env[pathKey]].join(delimiter);
  return (args, options) => run(node, [entry, ...args], { env: { ...process.env, [pathKey]: path }, ...options });
}
