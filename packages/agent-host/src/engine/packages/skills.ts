import { existsSync, realpathSync } from "node:fs";
import { cp, lstat, mkdir, readdir, readFile, rename, rm, stat } from "node:fs/promises";
import { basename, dirname, join, relative } from "node:path";
import { loadSkillsFromDir, type Skill } from "@earendil-works/pi-coding-agent";
import { execa } from "execa";
import { ProtocolError } from "../../protocol/errors.ts";
import type { SkillPreview } from "../../protocol/setup.ts";
import { applyHttpSettings } from "../runtime/http.ts";
import { pathIn, readSettings, type SetupContext, scopeOf } from "../setup/context.ts";
import { typedFolder } from "./packages.ts";
import { listResources } from "./resources.ts";

const CLONE_LIMIT_MS = 120_000;
const MAX_BYTES = 200e6;
const PREVIEW_KEPT_MS = 86_400_000;

const previewsOf = ({ agentDir }: SetupContext): string => join(agentDir, "workbench", "cache", "skills");

/** Returns the folder in the clone that the address names, as a link to a folder on GitHub or GitLab does. */
async function clone(context: SetupContext, typed: string, into: string): Promise<string> {
  const address = typed.replace(/^git:(?!\/\/)/, "");
  const [, url = address, ref, inside = ""] = /^(.+?)(?:\/-)?\/(?:tree|blob)\/([^/]+)\/?(.*)$/.exec(address) ?? [];
  const remote = /^(\w+:\/\/|[\w.-]+@)/.test(url) ? url : `https://${url}`;
  applyHttpSettings(context, readSettings(context));
  const { failed, stderr, shortMessage } = await execa(
    "git",
    ["clone", "--quiet", "--depth=1", ...(ref ? [`--branch=${ref}`] : []), "--", remote, into],
    {
      env: { GIT_TERMINAL_PROMPT: "0" },
      stdin: "ignore",
      timeout: CLONE_LIMIT_MS,
      cancelSignal: context.signal,
      reject: false,
    },
  );
  if (failed) throw new Error(`Could not clone ${remote}: ${stderr || shortMessage}`);
  return join(into, join("/", decodeURIComponent(inside)));
}

/** Links are left out: one in a repository could name any file of the user's. */
async function stage({ name, baseDir }: Skill, previews: string, copied: { bytes: number }): Promise<SkillPreview> {
  if (!/^[\p{L}\d][\p{L}\d ._-]*$/u.test(name))
    throw new ProtocolError("bad_request", `"${name}" cannot name a skill's folder.`);
  const id = crypto.randomUUID();
  const copy = join(previews, id, name);
  const files: string[] = [];
  async function isWanted(path: string): Promise<boolean> {
    const file = await lstat(path);
    copied.bytes += file.size;
    if (copied.bytes > MAX_BYTES)
      throw new ProtocolError("too_large", `The skills are larger than ${MAX_BYTES / 1e6} MB.`);
    if (basename(path) === ".git") return false;
    if (file.isFile()) files.push(relative(baseDir, path));
    return file.isFile() || file.isDirectory();
  }
  await cp(baseDir, copy, { recursive: true, filter: isWanted });
  return { id, name, files: files.sort(), text: await readFile(join(copy, "SKILL.md"), "utf8") };
}

async function dropOldPreviews(previews: string): Promise<void> {
  await mkdir(previews, { recursive: true });
  for (const path of (await readdir(previews)).map((id) => join(previews, id)))
    if (Date.now() - (await stat(path)).mtimeMs > PREVIEW_KEPT_MS) await rm(path, { recursive: true, force: true });
}

export async function previewSkills(context: SetupContext, { source }: { source: string }): Promise<SkillPreview[]> {
  const previews = previewsOf(context);
  await dropOldPreviews(previews);
  const scratch = join(previews, crypto.randomUUID());
  const named = source.replace(/[\\/]SKILL\.md$/, "");
  try {
    // A skill without a name of its own takes its folder's.
    const dir =
      typedFolder(named) ?? (await clone(context, named, join(scratch, basename(named, ".git").replace(/^\.+/, "_"))));
    if (!existsSync(dir)) throw new ProtocolError("not_found", `There is no folder at ${source}.`);
    const { skills, diagnostics } = loadSkillsFromDir({ dir: realpathSync(dir), source: "path" });
    const isOwnFile = ({ filePath }: Skill): boolean =>
      basename(filePath) === "SKILL.md" && realpathSync(filePath) === filePath;
    const copied = { bytes: 0 };
    const staged: SkillPreview[] = [];
    for (const skill of skills.filter(isOwnFile)) staged.push(await stage(skill, previews, copied));
    if (staged.length > 0) return staged;
    const why = diagnostics.find(({ path }) => path?.endsWith("SKILL.md"))?.message;
    throw new ProtocolError("not_found", why ? `Its SKILL.md is not valid: ${why}.` : `${source} has no SKILL.md.`);
  } finally {
    await rm(scratch, { recursive: true, force: true });
  }
}

/** Across disks too. pi skips a folder whose name starts with a dot, so it never sees half a skill. */
async function move(from: string, to: string): Promise<void> {
  const partial = join(dirname(to), `.${crypto.randomUUID()}`);
  await cp(from, partial, { recursive: true, verbatimSymlinks: true });
  await rename(partial, to);
  await rm(from, { recursive: true });
}

export async function installSkill(context: SetupContext, { id }: { id: string }): Promise<void> {
  const preview = join(previewsOf(context), id);
  const [name] = await readdir(preview).catch(() => []);
  if (!name) throw new ProtocolError("not_found", "That preview is gone. Look the skill up again.");
  const target = pathIn(context, scopeOf(context), join("skills", name));
  if (existsSync(target)) throw new ProtocolError("conflict", `${target} exists already. Remove that skill first.`);
  await move(join(preview, name), target);
}

export async function removeSkill(context: SetupContext, { path }: { path: string }): Promise<{ keptAt: string }> {
  const skill = (await listResources(context)).resources.find((resource) => resource.path === path);
  if (!skill?.removable) throw new ProtocolError("not_found", `${path} is not a stand-alone skill.`);
  const keptAt = join(context.agentDir, "workbench", "removed-skills", `${basename(dirname(path))}-${Date.now()}`);
  await move(dirname(path), keptAt);
  return { keptAt };
}
