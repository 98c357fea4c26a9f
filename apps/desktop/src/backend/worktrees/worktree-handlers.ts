import { randomBytes } from "node:crypto";
import { existsSync } from "node:fs";
import { readFile, realpath } from "node:fs/promises";
import { join, relative } from "node:path";
import { messageOf, ProtocolError } from "@pi-workbench/agent-host/protocol";
import { createWorktree, findRepository, listWorktrees, type Worktree } from "@pi-workbench/git-worktree";
import { repositoryOf } from "@pi-workbench/session-store/entries";
import type { CreatedWorktree, WorktreeInfo } from "../../shared/workspace-table.ts";
import type { Recorder } from "../checkpoints/recorder.ts";
import { realPathInProject } from "../project/read-file.ts";
import { shellCommand } from "../terminal/terminals.ts";
import type { Context, HandlersOf } from "../workspace/context.ts";

const SETUP_FILE = ".pi/worktree-setup";

/** The ledger's worktrees, which the app keeps in `<repository>.worktrees/`. */
export class Worktrees {
  readonly #context: Context;
  readonly #recorder: Recorder;

  constructor(context: Context, recorder: Recorder) {
    this.#context = context;
    this.#recorder = recorder;
  }

  #all(): ReturnType<typeof listWorktrees> {
    return listWorktrees({ stateDir: this.#context.stateDir });
  }

  async at(path: string): Promise<Worktree | undefined> {
    return (await this.#all()).worktrees.findLast((worktree) => worktree.path === path);
  }

  async get(id: string): Promise<Worktree> {
    const found = (await this.#all()).worktrees.find((worktree) => worktree.id === id);
    if (!found) throw new ProtocolError("not_found", "That worktree has been removed.");
    return found;
  }

  async idle(id: string): Promise<Worktree> {
    const worktree = await this.get(id);
    if (this.#recorder.isWorkingIn(worktree.path)) {
      throw new ProtocolError("session_busy", `An agent is working in ${worktree.branch}. Wait for it, or stop it.`);
    }
    return worktree;
  }

  async list(cwd: string): Promise<{ worktrees: WorktreeInfo[]; problems: string[] }> {
    // A session's own worktree may be gone, and its repository's others are still of interest.
    const folder = existsSync(cwd) ? cwd : repositoryOf(cwd);
    const [repository, { worktrees, problems }] = await Promise.all([findRepository(folder), this.#all()]);
    const infos: WorktreeInfo[] = [];
    for (const worktree of worktrees.filter(({ record }) => record.commonDir === repository?.commonDir)) {
      const { id, path, branch, base } = worktree.record;
      await worktree.state().then(
        (state) => infos.unshift({ id, path, branch, base, ...state }),
        (error: unknown) => problems.push(`${branch}: ${messageOf(error)}`),
      );
    }
    return { worktrees: infos, problems };
  }

  async create(from: string, options: { branch?: string; linkNodeModules?: boolean }): Promise<CreatedWorktree> {
    const { host, stateDir } = this.#context;
    const repository = await findRepository(from);
    if (!repository) throw new ProtocolError("bad_request", `${from} is not in a git repository.`);
    const { root } = repository;
    const { branch = `pi/${randomBytes(3).toString("hex")}`, linkNodeModules } = options;
    const path = join(`${repositoryOf(root)}.worktrees`, branch.replace(/[\\/]/g, "-"));
    const [trusted, parent] = await Promise.all([host.trust.has(root), this.at(root)]);
    const base = parent?.record.base;
    const worktree = await createWorktree({ repo: root, path, branch, base, linkNodeModules, trusted, stateDir });
    const within = join(worktree.path, relative(root, await realpath(from)));
    const cwd = existsSync(within) ? within : worktree.path;
    if (await host.trust.has(from)) host.trust.grant(cwd);
    const setupFile = realPathInProject(root, SETUP_FILE, this.#context.agentDir);
    const command = (await setupFile.then((file) => readFile(file, "utf8")).catch(() => ""))
      .replace(/^\uFEFF|\r/g, "")
      .trim();
    return { id: worktree.id, cwd, setup: command ? { command, trusted } : undefined };
  }
}

export function worktreeHandlers(context: Context, worktrees: Worktrees): HandlersOf<"worktrees."> {
  const cwdOf = async (session: string): Promise<string> => (await context.session(session)).cwd;
  return {
    "worktrees.create": async ({ session, ...options }) =>
      context.changing(worktrees.create(await cwdOf(session), options)),
    "worktrees.list": async ({ session }) => worktrees.list(await cwdOf(session)),
    async "worktrees.setUp"({ session, id, command }) {
      const { path, repo } = (await worktrees.get(id)).record;
      const program = { ...shellCommand("worktree-setup", command), cwd: path, env: { WORKTREE_SOURCE: repo } };
      return context.terminals.open(await cwdOf(session), program);
    },
    "worktrees.remove": async ({ id }) => context.changing((await worktrees.idle(id)).remove()),
    "worktrees.discard": async ({ id }) => context.changing((await worktrees.idle(id)).discard()),
    "worktrees.restore": async ({ id }) => context.changing((await worktrees.get(id)).restore()),
    "worktrees.purge": async ({ id }) => context.changing((await worktrees.get(id)).purge()),
    async "worktrees.handOff"({ id }) {
      const folder = join(context.stateDir, "handoffs", `${id}-${Date.now()}`);
      await (await worktrees.get(id)).writeHandoff(folder);
      return join(folder, "manifest.json");
    },
    "worktrees.previewMerge": async ({ id, into }) => (await worktrees.get(id)).previewMerge(into),
    "worktrees.merge": async ({ id, session: _, ...options }) =>
      context.changing((await worktrees.get(id)).merge(options)),
  };
}
