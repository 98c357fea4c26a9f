// This build and all that it imports, laid out as npm would: from a checkout, an installed package or the desktop app.
import { existsSync, readdirSync, readFileSync, realpathSync } from "node:fs";
import { createRequire } from "node:module";
import { join, posix } from "node:path";
import { NOT_SHIPPED } from "./not-shipped.ts";

export interface Platform {
  os: string;
  cpu: string;
}

interface Manifest {
  files?: string[];
  os?: string[];
  cpu?: string[];
  dependencies?: Record<string, string>;
  optionalDependencies?: Record<string, string>;
}

export interface PackageTree {
  /** By its place in the tree, each file's path here. */
  files: Map<string, string>;
  /** By place, the `name@version` of native packages that the platform needs and this machine lacks. */
  absent: Map<string, string>;
}

const manifestOf = (folder: string): Manifest => JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));

const allows = (list: string[] | undefined, value: string): boolean =>
  !list || list.includes(value) || list.every((item) => item.startsWith("!") && item !== `!${value}`);

function locate(name: string, from: string): string | undefined {
  const folders = createRequire(join(from, "package.json")).resolve.paths("any") ?? [];
  const found = folders.map((folder) => join(folder, name)).find((folder) => existsSync(join(folder, "package.json")));
  return found && realpathSync(found);
}

function addFiles(files: PackageTree["files"], folder: string, place: string, only?: string[]): void {
  for (const entry of readdirSync(folder, { withFileTypes: true })) {
    if (entry.name === "node_modules" || NOT_SHIPPED.test(entry.name) || (only && !only.includes(entry.name))) continue;
    const [source, target] = [join(folder, entry.name), posix.join(place, entry.name)];
    if (entry.isDirectory()) addFiles(files, source, target);
    else if (entry.isFile()) files.set(target, source);
  }
}

/** Where Node looks for `name` from a package's place, nearest first. */
function placesFor(name: string, place: string): string[] {
  const parents = [...place.matchAll(/(^|\/)node_modules\//g)].map(({ index }) => place.slice(0, index));
  return [...parents, place].reverse().map((parent) => posix.join(parent, "node_modules", name));
}

export function packageTree(root: string, platform: Platform): PackageTree {
  const tree: PackageTree = { files: new Map(), absent: new Map() };
  const packages = new Map([["", root]]);
  for (const [place, folder] of packages) {
    const { files, dependencies, optionalDependencies = {} } = manifestOf(folder);
    // Ours may be a checkout, with more in it than would be published.
    const isOurs = place === "" || place.includes("@pi-workbench/");
    addFiles(tree.files, folder, place, isOurs && files ? [...files, "package.json"] : undefined);
    for (const name of Object.keys({ ...dependencies, ...optionalDependencies })) {
      const source = locate(name, folder);
      const places = placesFor(name, place);
      if (source) {
        const { os, cpu } = manifestOf(source);
        const visible = packages.get(places.find((candidate) => packages.has(candidate)) ?? "none");
        if (visible !== source && allows(os, platform.os) && allows(cpu, platform.cpu))
          packages.set(places.at(visible ? 0 : -1) ?? "", source);
      } else if (name.endsWith(`-${platform.os}-${platform.cpu}`) && optionalDependencies[name])
        tree.absent.set(places[0] ?? "", `${name}@${optionalDependencies[name]}`);
    }
  }
  return tree;
}
