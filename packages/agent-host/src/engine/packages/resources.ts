import { readFileSync } from "node:fs";
import { basename, dirname, join, parse, relative } from "node:path";
import { parseFrontmatter, type ResolvedPaths, type ResolvedResource } from "@earendil-works/pi-coding-agent";
import { ProtocolError } from "../../protocol/errors.ts";
import {
  type Package,
  type Resource,
  type ResourceKind,
  type Resources,
  resourceKind,
  type Scope,
} from "../../protocol/setup.ts";
import { editJson } from "../../storage/edit-json.ts";
import { isObject, type JsonObject, readJson } from "../../storage/read-json.ts";
import { maskSecrets } from "../../storage/secrets.ts";
import { isTrusted, pathIn, type SetupContext, scopesOf } from "../setup/context.ts";
import { isFetched, packageManager } from "./packages.ts";

/** Runs no extension, and installs nothing that is missing. */
const resolveAll = (context: SetupContext): Promise<ResolvedPaths> =>
  packageManager(context).resolve(async () => "skip");

const scopeOfResource = ({ metadata }: ResolvedResource): Scope => (metadata.scope === "project" ? "project" : "user");
const textOf = (value: unknown): string | undefined => (typeof value === "string" ? value : undefined);

function frontMatterOf(path: string): JsonObject {
  try {
    return parseFrontmatter(readFileSync(path, "utf8")).frontmatter;
  } catch {
    // pi's loader says what is wrong with it.
    return {};
  }
}

function describe(context: SetupContext, kind: ResourceKind, resource: ResolvedResource): Resource {
  const { path, enabled, metadata } = resource;
  const scope = scopeOfResource(resource);
  const { name: file, dir } = parse(path);
  const isFolder = file === "SKILL" || file === "index";
  const { name, description } = kind === "extensions" ? ({} as JsonObject) : frontMatterOf(path);
  const ownName = metadata.source === "builtin" ? path : isFolder ? basename(dir) : file;
  return {
    kind,
    path,
    name: (kind === "skills" && textOf(name)) || ownName,
    description: textOf(description),
    scope,
    source: metadata.origin === "package" ? maskSecrets(metadata.source) : null,
    enabled,
    removable: file === "SKILL" && metadata.origin !== "package" && dirname(dir) === pathIn(context, scope, "skills"),
  };
}

export async function listResources(context: SetupContext): Promise<Resources> {
  const resolved = await resolveAll(context);
  const packages = packageManager(context)
    .listConfiguredPackages()
    .map(({ source, scope, installedPath }): Package => {
      const manifest = installedPath ? readJson(join(installedPath, "package.json")).json : undefined;
      return {
        source: maskSecrets(source),
        scope,
        installed: installedPath !== undefined,
        updatable: isFetched(source),
        version: textOf(manifest?.version),
        description: textOf(manifest?.description),
      };
    });
  return {
    packages,
    resources: resourceKind.options.flatMap((kind) => resolved[kind].map((found) => describe(context, kind, found))),
    problems: scopesOf(context).flatMap((scope) => readJson(pathIn(context, scope, "settings.json")).problem ?? []),
    trusted: isTrusted(context),
  };
}

/** Writes the `+path` or `-path` filter that `pi config` does, in the settings that the resource came from. */
export async function enableResource(
  context: SetupContext,
  { kind, path, enabled }: { kind: ResourceKind; path: string; enabled: boolean },
): Promise<void> {
  const resource = (await resolveAll(context))[kind].find((candidate) => candidate.path === path);
  if (!resource) throw new ProtocolError("not_found", `pi no longer finds ${path}.`);
  const { source, origin, baseDir } = resource.metadata;
  const scope = scopeOfResource(resource);
  const base = baseDir ?? (origin === "package" ? dirname(path) : pathIn(context, scope));
  const pattern = source === "builtin" ? path : relative(base, path);
  function setFilter(holder: JsonObject): void {
    const filters = holder[kind];
    const others = Array.isArray(filters)
      ? filters.filter((old) => !["+", "-", "!"].some((sign) => old === sign + pattern))
      : [];
    // For a package an empty list means none, while a list of signed paths starts from all.
    const wasNone = origin === "package" && Array.isArray(filters) && filters.length === 0;
    holder[kind] = [...(wasNone ? ["!**"] : others), (enabled ? "+" : "-") + pattern];
  }
  await editJson(pathIn(context, scope, "settings.json"), (json) => {
    if (origin !== "package") return setFilter(json);
    const packages: unknown[] = Array.isArray(json.packages) ? json.packages : [];
    const index = packages.findIndex((entry) => (isObject(entry) ? entry.source : entry) === source);
    if (index === -1) throw new ProtocolError("conflict", `${source} was removed meanwhile.`);
    const entry = packages[index];
    packages[index] = isObject(entry) ? entry : { source };
    setFilter(packages[index] as JsonObject);
  });
}
