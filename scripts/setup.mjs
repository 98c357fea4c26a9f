import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { ensureNode, ensurePnpm, isCheckout, root, toolchain } from "./toolchain.mjs";

const NOT_BUILD_INPUT = /^(node_modules|dist|test|e2e|test-results|\..*)$|\.(test\.ts|stories\.tsx|md)$/;

const subfolders = (parent) =>
  readdirSync(join(root, parent), { withFileTypes: true })
    .filter((item) => item.isDirectory())
    .map((item) => join(root, parent, item.name));

function buildInputs(folder) {
  return readdirSync(folder, { withFileTypes: true })
    .filter((item) => !NOT_BUILD_INPUT.test(item.name))
    .flatMap((item) => (item.isDirectory() ? buildInputs(join(folder, item.name)) : [join(folder, item.name)]));
}

/** Runs `action` unless its inputs are as they were when it last succeeded and its outputs are still there. */
function step(name, inputs, outputs, action) {
  const fingerprint = () => {
    const hash = createHash("sha256");
    for (const file of inputs) {
      const { size, mtimeMs } = statSync(file);
      hash.update(`${file}\0${size}\0${mtimeMs}\0`);
    }
    return hash.digest("hex");
  };
  const stamp = join(toolchain, `${name}.stamp`);
  if (outputs.every(existsSync) && existsSync(stamp) && readFileSync(stamp, "utf8") === fingerprint()) return;
  rmSync(stamp, { force: true });
  action();
  mkdirSync(toolchain, { recursive: true });
  writeFileSync(stamp, fingerprint());
}

export function setUp() {
  const node = ensureNode();
  const pnpm = ensurePnpm(node);
  const built = [...subfolders("packages"), join(root, "apps/desktop")];
  const workspaces = [
    root,
    join(root, "bench"),
    join(root, "examples"),
    ...subfolders("packages"),
    ...subfolders("apps"),
  ];
  const manifests = [
    ...(isCheckout ? [join(root, "pnpm-lock.yaml")] : []),
    join(root, "pnpm-workspace.yaml"),
    ...workspaces.map((folder) => join(folder, "package.json")),
  ];
  // An installed copy needs no test tools and no declarations, which tsc could not write under node_modules.
  const app = ["--filter", "@pi-workbench/desktop..."];
  const [install, build] = isCheckout
    ? [["--frozen-lockfile"], ["--recursive", "run", "build"]]
    : [
        ["--no-frozen-lockfile", "--filter", ".", ...app],
        [...app, "--config.verify-deps-before-run=false", "run", "bundle"],
      ];
  step("install", manifests, [join(root, "node_modules")], () => pnpm(["install", ...install]));
  step(
    "build",
    [...manifests, join(root, "tsconfig.base.json"), join(root, "tsup.base.ts"), ...built.flatMap(buildInputs)],
    built.map((folder) => join(folder, "dist")),
    () => pnpm(build),
  );
  return { node, pnpm };
}
