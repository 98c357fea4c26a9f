import { readdir, realpath, stat } from "node:fs/promises";
import { join, relative, resolve, sep } from "node:path";
import { fileStatuses, findRepository } from "@pi-workbench/git-worktree";
import { snapshotOf } from "../project/project-handlers.ts";
import { realPathInProject } from "../project/read-file.ts";
import type { Context, HandlersOf } from "../workspace/context.ts";
import { openInEditor } from "./editor.ts";
import { saveFile } from "./save-file.ts";

const byName = new Intl.Collator(undefined, { numeric: true }).compare;

async function namesIn(folder: string): Promise<string[]> {
  const [folders, files]: [string[], string[]] = [[], []];
  for (const entry of await readdir(folder, { withFileTypes: true })) {
    const target = entry.isSymbolicLink() ? await stat(join(folder, entry.name)).catch(() => entry) : entry;
    if (entry.name !== ".git") (target.isDirectory() ? folders : files).push(entry.name);
  }
  return [...folders.sort(byName).map((name) => `${name}/`), ...files.sort(byName)];
}

export function fileHandlers(context: Context): HandlersOf<"files."> {
  const cwdOf = async (session: string): Promise<string> => (await context.session(session)).cwd;
  const inProject = (cwd: string, path: string): Promise<string> =>
    realPathInProject(cwd, resolve(cwd, path), context.agentDir);
  return {
    async "files.list"({ session, folders }) {
      const cwd = await cwdOf(session);
      const listing = async (folder: string): Promise<[string, string[]]> => {
        const names = inProject(cwd, folder).then(namesIn);
        // An open folder may have been deleted since, which is no reason to hide the rest.
        return [folder, await (folder ? names.catch(() => []) : names)];
      };
      return Promise.all(folders.map(listing));
    },
    async "files.status"({ session }) {
      const cwd = await realpath(await cwdOf(session));
      const repository = await findRepository(cwd);
      if (!repository) return [];
      const within = cwd === repository.root ? "" : `${relative(repository.root, cwd).split(sep).join("/")}/`;
      return (await fileStatuses(repository.root))
        .filter(({ path }) => path.startsWith(within))
        .map(({ path, status }) => ({ path: path.slice(within.length), status }));
    },
    "files.save": async ({ session, path, text, digest }) =>
      context.changing(saveFile(await inProject(await cwdOf(session), path), text, digest)),
    async "files.openInEditor"({ session, path }) {
      const cwd = await cwdOf(session);
      const settings = await snapshotOf((signal) => context.host.handlers.piSettings({}, signal));
      const configured = settings.status === "ready" ? settings.values.externalEditor : undefined;
      return openInEditor(context.terminals, cwd, await inProject(cwd, path), configured);
    },
  };
}
