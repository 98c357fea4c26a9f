// Makes the `pi-workbench` package: the built app with our libraries inside it, and everything else as dependencies.
import { cpSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { NOT_SHIPPED } from "../apps/desktop/src/backend/machines/not-shipped.ts";
import { npm, root } from "./toolchain.mjs";

const destination = resolve(process.argv[2]);
const folder = mkdtempSync(join(tmpdir(), "pi-workbench-pack-"));
const dependencies = {};

function copy(source, target) {
  const {
    scripts: _,
    devDependencies,
    dependencies: needs = {},
    peerDependencies: _peers,
    ...manifest
  } = JSON.parse(readFileSync(join(source, "package.json"), "utf8"));
  for (const name of manifest.files)
    cpSync(join(source, name), join(target, name), { recursive: true, filter: (path) => !NOT_SHIPPED.test(path) });
  // npm would take a bundled package's own dependencies to be bundled too, so they move to the top.
  writeFileSync(join(target, "package.json"), JSON.stringify(manifest, null, 2));
  for (const [name, range] of Object.entries(needs)) {
    if (!range.startsWith("workspace:")) {
      if (range !== (dependencies[name] ?? range)) throw new Error(`Our packages need two versions of ${name}.`);
      dependencies[name] = range;
    } else
      dependencies[name] ??= copy(
        join(root, "packages", name.split("/")[1]),
        join(folder, "node_modules", name),
      ).version;
  }
  return { ...manifest, devDependencies };
}

try {
  const { private: _, devDependencies, ...app } = copy(join(root, "apps/desktop"), folder);
  for (const name of ["bin", "README.md", "LICENSE"]) cpSync(join(root, name), join(folder, name), { recursive: true });
  cpSync(join(root, "scripts/installed-bin.mjs"), join(folder, "bin/pi-workbench.mjs"));
  const manifest = {
    ...app,
    name: "pi-workbench",
    files: [...app.files, "bin"],
    bin: { "pi-workbench": "bin/pi-workbench.mjs" },
    engines: { node: ">=22.19" },
    dependencies,
    bundleDependencies: readdirSync(join(folder, "node_modules/@pi-workbench")).map((name) => `@pi-workbench/${name}`),
    // A peer, so that npm installs it and an install on another machine leaves it out.
    peerDependencies: { electron: devDependencies.electron },
  };
  writeFileSync(join(folder, "package.json"), JSON.stringify(manifest, null, 2));
  mkdirSync(destination, { recursive: true });
  npm(["pack", "--loglevel=error", "--pack-destination", destination], { cwd: folder });
} finally {
  rmSync(folder, { recursive: true });
}
