import { homedir } from "node:os";
import { isAbsolute, resolve } from "node:path";
import { DefaultPackageManager, type SettingsManager } from "@earendil-works/pi-coding-agent";
import { execa } from "execa";
import * as z from "zod";
import { piModule } from "../../processes/pi-files.ts";
import { ProtocolError } from "../../protocol/errors.ts";
import type { FoundPackage } from "../../protocol/setup.ts";
import { editJson } from "../../storage/edit-json.ts";
import { readJson } from "../../storage/read-json.ts";
import { maskSecrets } from "../../storage/secrets.ts";
import { applyHttpSettings } from "../runtime/http.ts";
import { builtInExtensions } from "../runtime/services.ts";
import { pathIn, readSettings, type SetupContext, scopeOf } from "../setup/context.ts";
import type { JobFeed } from "../setup/job-feed.ts";

const SEARCH_LIMIT_MS = 30_000;
const PINNED = /^npm:.+@v?\d+\.\d+\.\d+([-+][\w.+-]+)?$/;
const found = z.array(
  z.object({
    name: z.string(),
    version: z.string(),
    description: z.string().nullish(),
    keywords: z.array(z.string()).catch([]),
  }),
);

const { isOfflineModeEnabled } = piModule<{ isOfflineModeEnabled(): boolean }>("core/package-manager.js");

export function packageManager(
  context: SetupContext,
  settingsManager: SettingsManager = readSettings(context),
): DefaultPackageManager {
  const { agentDir, cwd = agentDir } = context;
  const builtins = builtInExtensions.map(({ name }) => name);
  return new DefaultPackageManager({
    cwd,
    agentDir,
    settingsManager,
    commandOutput: "capture",
    builtinExtensions: builtins,
  });
}

/** From npm or git, and not a folder that is used where it lies. */
export const isFetched = (source: string): boolean => /^(npm:|git:|\w+:\/\/)/.test(source);

/** The folder that was typed, or undefined if the text is not a path. */
export function typedFolder(text: string, from = homedir()): string | undefined {
  const isPath = isAbsolute(text) || /^(~|\.\.?)($|[\\/])/.test(text);
  return isPath ? resolve(from, text.replace(/^~/, homedir)) : undefined;
}

/** pi takes whatever has no prefix for a path. People also type a bare npm name, or an address without its scheme. */
function toSource(typed: string, cwd: string | undefined): string {
  const text = typed.replace(/^pi install\s+/, "");
  const folder = typedFolder(text, cwd);
  if (folder) return folder;
  if (/^(@[\w.-]+\/)?[\w.-]+(@[^:/]+)?$/.test(text)) return `npm:${text}`;
  return isFetched(text) ? text : `git:${text}`;
}

export async function changePackage(
  context: SetupContext,
  kind: "install" | "update" | "remove",
  shown: string,
  job: JobFeed,
): Promise<void> {
  const scope = scopeOf(context);
  const file = pathIn(context, scope, "settings.json");
  const { json, problem = "" } = readJson(file);
  if (!json) throw new ProtocolError("damaged", problem);
  // pi would do nothing, and report success.
  if (kind === "update" && PINNED.test(shown))
    throw new Error(`${shown} is pinned to that version. Install it again with another version, or with none.`);
  if (kind === "update" && isOfflineModeEnabled())
    throw new Error("pi does not update packages while PI_OFFLINE is set.");
  applyHttpSettings(context, readSettings(context));
  const manager = packageManager(context);
  // A list shows a source without its password.
  const subject = manager.listConfiguredPackages().find(({ source }) => maskSecrets(source) === shown)?.source ?? shown;
  manager.setProgressCallback(({ type, message }) => type !== "error" && message && job.note({ text: message }));
  if (kind === "update") return manager.update(subject);

  // A listed folder is relative to its settings file.
  const listed = isFetched(subject)
    ? subject
    : (typedFolder(subject, pathIn(context, scope)) ?? pathIn(context, scope, subject));
  const source = kind === "install" ? toSource(subject, context.cwd) : listed;
  const where = { local: scope === "project" };
  await manager[kind](source, where);
  // Read again, for what a terminal's pi changed during the download.
  await editJson(file, (current) => {
    const settings = readSettings(context);
    packageManager(context, settings)[kind === "install" ? "addSourceToSettings" : "removeSourceFromSettings"](
      source,
      where,
    );
    current.packages = (where.local ? settings.getProjectSettings() : settings.getGlobalSettings()).packages;
  });
}

/** Through npm, which knows the user's registry, token and proxy. */
export async function searchPackages(context: SetupContext, { query }: { query: string }): Promise<FoundPackage[]> {
  const settings = readSettings(context);
  applyHttpSettings(context, settings);
  const configured = settings.getNpmCommand() ?? [];
  const [npm = "npm", ...args] = configured.some((word) => /(^|[\\/])npm(\.cmd)?$/.test(word)) ? configured : [];
  const terms = ["keywords:pi-package", ...query.split(/\s+/).filter(Boolean)];
  const flags = ["--json", "--searchlimit=50", "--fetch-retries=0", "--no-update-notifier"];
  const { failed, stdout, stderr, shortMessage } = await execa(npm, [...args, "search", ...flags, "--", ...terms], {
    cwd: context.agentDir,
    timeout: SEARCH_LIMIT_MS,
    cancelSignal: context.signal,
    reject: false,
  });
  if (failed) throw new Error(`npm could not search: ${stderr || shortMessage}`);
  // Some registries take the keyword for one more word to look for.
  return found
    .parse(JSON.parse(stdout))
    .filter(({ keywords }) => keywords.includes("pi-package"))
    .map(({ name, version, description }) => ({ name, version, description: description ?? undefined }));
}
