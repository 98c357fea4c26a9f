import { readFileSync, statSync } from "node:fs";
import { findPackageJSON } from "node:module";
import { basename, dirname } from "node:path";
import { pathToFileURL } from "node:url";
import {
  DefaultPackageManager,
  DefaultResourceLoader,
  parseArgs,
  type ResourceLoader,
  SettingsManager,
  type Skill,
} from "@earendil-works/pi-coding-agent";
import { findHost, type Launch } from "../frame/bus.ts";
import type { Frame } from "../frame/frame.ts";

/** What pi would load in a folder. Children that start together share one reading of it. */
export interface Resources {
  trusted: boolean;
  settings: SettingsManager;
  extensions: { path: string; modified: number }[];
  skills: Skill[];
  contextFiles: ReturnType<ResourceLoader["getAgentsFiles"]>;
  systemPrompt: string | undefined;
  appendedPrompts: string[];
}

const FRESH_MS = 3000;
/** These take the process to be one session, or would let a child start children. */
const PARENT_ONLY = ["pi-intercom", "@pi-workbench/runtime-registry", "@pi-workbench/capabilities"];
/** The app installs the registry's extension as a bare file in a folder of this name. */
const REGISTRY_FOLDER = "pi-workbench-runtime";

function isParentOnly(path: string): boolean {
  if (basename(dirname(path)) === REGISTRY_FOLDER) return true;
  try {
    return PARENT_ONLY.includes(JSON.parse(readFileSync(findPackageJSON(pathToFileURL(path)) ?? "", "utf8")).name);
  } catch {
    return false;
  }
}

/** What the parent was told to load, or not to, when it started. */
function launchOf({ pi }: Frame): Launch {
  return findHost(pi.events)?.launch ?? (process.title === "pi" ? parseArgs(process.argv.slice(2)) : {});
}

async function load(frame: Frame, cwd: string, trusted: boolean): Promise<Resources> {
  const { agentDir } = frame;
  const { extensions = [], noExtensions, noSkills, noContextFiles } = launchOf(frame);
  const settings = SettingsManager.create(cwd, agentDir, { projectTrusted: trusted });
  const base = { cwd, agentDir, settingsManager: settings };
  const loader = new DefaultResourceLoader({
    ...base,
    packageCommandOutput: "capture",
    noExtensions: true,
    noThemes: true,
    noPromptTemplates: true,
    noSkills,
    noContextFiles,
  });
  await loader.reload();
  const packages = new DefaultPackageManager({ ...base, cwd, commandOutput: "capture" });
  const named = new DefaultPackageManager({ ...base, cwd: frame.context.cwd, commandOutput: "capture" });
  const found = [
    ...(await named.resolveExtensionSources(extensions, { temporary: true })).extensions,
    ...(noExtensions ? [] : (await packages.resolve(async () => "skip")).extensions),
  ];
  const paths = found.filter(({ enabled, path }) => enabled && !path.startsWith("builtin:")).map(({ path }) => path);
  return {
    trusted,
    settings,
    extensions: [...new Set(paths)]
      .filter((path) => !isParentOnly(path))
      .map((path) => ({ path, modified: statSync(path).mtimeMs })),
    skills: loader.getSkills().skills.filter(({ filePath }) => !isParentOnly(filePath)),
    contextFiles: loader.getAgentsFiles(),
    systemPrompt: loader.getSystemPrompt(),
    appendedPrompts: loader.getAppendSystemPrompt(),
  };
}

export class ResourceCache {
  readonly #frame: Frame;
  readonly #loaded = new Map<string, Promise<Resources>>();

  constructor(frame: Frame) {
    this.#frame = frame;
  }

  get(cwd: string, trusted: boolean): Promise<Resources> {
    const key = `${trusted}:${cwd}`;
    if (!this.#loaded.has(key)) {
      this.#loaded.set(key, load(this.#frame, cwd, trusted));
      setTimeout(() => this.#loaded.delete(key), FRESH_MS).unref();
    }
    return this.#loaded.get(key) as Promise<Resources>;
  }

  clear(): void {
    this.#loaded.clear();
  }
}
