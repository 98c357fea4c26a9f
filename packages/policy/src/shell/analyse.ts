import { stat } from "node:fs/promises";
import { resolve } from "node:path";
import { type ReadScope, type ScopeTest, scopeTest } from "../scope/read-scope.ts";
import { realOrMissing } from "../scope/real-paths.ts";
import { type Argument, from, matchGlob } from "./globs.ts";
import { type Pipeline, parseCommand, type SimpleCommand } from "./parse.ts";
import { READERS } from "./programs.ts";
import { repositoryDoubt } from "./repository.ts";
import { unproven, whyUnproven } from "./unproven.ts";

export type Finding =
  | { effect: "read-only" }
  /** Reads outside the scope, or in a repository that has git run programs. */
  | { effect: "needs-approval"; why: string }
  | { effect: "unproven"; why: string };

export type Step = SimpleCommand & Finding;

/** The worst of the steps' findings. There are no steps unless every word is known before the command runs. */
export type CommandAnalysis = Finding & { steps: Step[] };

const HARMLESS_SETTING = /^((LC_ALL|LANG)=(C|POSIX|\w+\.UTF-8)|(GIT_)?PAGER=(cat)?|NO_COLOR=\w*|GIT_OPTIONAL_LOCKS=0)$/;
const MAX_FOLDERS = 16;
/** bash opens a connection for these, and on Windows maps absolute paths in its own way. */
const NOT_AS_WRITTEN = process.platform === "win32" ? /^\// : /^\/dev\/(tcp|udp)\//;

const pathsOf = (args: Argument[] = []): string[] => args.flatMap(({ value, matches }) => [value, ...matches]);
const worst = (findings: Finding[]): Finding =>
  findings.find(({ effect }) => effect === "unproven") ??
  findings.find(({ effect }) => effect === "needs-approval") ?? { effect: "read-only" };

async function firstOutside(
  paths: string[],
  folder: string,
  contents: boolean,
  inScope: ScopeTest,
): Promise<string | undefined> {
  const allowed = async (path: string): Promise<boolean> =>
    path === "/dev/null" || (!NOT_AS_WRITTEN.test(path) && (await inScope(from(folder, path), contents)));
  const outside = paths[(await Promise.all(paths.map(allowed))).indexOf(false)];
  return outside === undefined ? undefined : `it reads ${outside}`;
}

async function doubtAbout(command: SimpleCommand, cwd: string, inScope: ScopeTest): Promise<string | undefined> {
  const reader = READERS.get(command.program) ?? unproven("it is not a known read-only program");
  const setting = command.environment.find((assignment) => !HARMLESS_SETTING.test(assignment));
  if (setting) unproven(`${setting} may change what it does`);
  const args = await Promise.all(command.args.map((word) => matchGlob(word, cwd)));
  const { names, contents, filesOnly, git } = reader(args);
  const folder = git ? from(cwd, git.folder) : cwd;
  for (const path of filesOnly ? pathsOf(contents) : []) {
    if ((await stat(from(cwd, path)).catch(() => undefined))?.isDirectory()) unproven(`${path} is a folder`);
  }
  if (command.program === "cd") await checkRoute(cwd, pathsOf(names).join());
  const globbed = pathsOf(args.filter((_, i) => command.args[i]?.pieces));
  return (
    (await firstOutside(command.inputs, cwd, true, inScope)) ??
    (await firstOutside([...globbed, ...pathsOf(names)], cwd, false, inScope)) ??
    (await firstOutside(pathsOf(contents), folder, true, inScope)) ??
    (git &&
      ((await firstOutside([git.folder], cwd, false, inScope)) ??
        (await repositoryDoubt(folder, git.entersSubmodules, inScope))))
  );
}

/** `cd` takes `..` from the path as written, and other programs from where links lead. */
async function checkRoute(cwd: string, target: string): Promise<void> {
  const [written, followed] = await Promise.all([resolve(cwd, target), from(cwd, target)].map(realOrMissing));
  if (written !== followed) unproven(`${target} goes back out of a link`);
}

async function judge(command: SimpleCommand, folders: string[], inScope: ScopeTest): Promise<Step> {
  const findings = folders.map(async (folder): Promise<Finding> => {
    try {
      const why = await doubtAbout(command, folder, inScope);
      return why ? { effect: "needs-approval", why: `${command.program}: ${why}` } : { effect: "read-only" };
    } catch (error) {
      return { effect: "unproven", why: `${command.program}: ${whyUnproven(error)}` };
    }
  });
  return { ...command, ...worst(await Promise.all(findings)) };
}

/** Any `cd` may fail, so each command is judged in every folder that the shell could be in by then. */
async function stepsOf(pipelines: Pipeline[], scope: ReadScope): Promise<Step[]> {
  const inScope = await scopeTest(scope);
  const steps: Step[] = [];
  let succeeded = [scope.cwd];
  let failed: string[] = [];
  for (const { after, commands } of pipelines) {
    const folders = [...new Set([...(after === "||" ? [] : succeeded), ...(after === "&&" ? [] : failed)])];
    if (folders.length > MAX_FOLDERS) unproven("it changes folder too often");
    for (const command of commands) steps.push(await judge(command, folders, inScope));
    const target = commands.length === 1 && commands[0]?.program === "cd" ? commands[0].args[0]?.value : undefined;
    succeeded = [...(after === "||" ? succeeded : []), ...folders.map((folder) => resolve(folder, target ?? "."))];
    failed = [...(after === "&&" ? failed : []), ...folders];
  }
  return steps;
}

/** What a bash command would do if run in `scope.cwd` now. It is not run. */
export async function analyseCommand(command: string, scope: ReadScope): Promise<CommandAnalysis> {
  try {
    const steps = await stepsOf(await parseCommand(command), scope);
    const finding = worst(steps);
    return finding.effect === "read-only"
      ? { effect: "read-only", steps }
      : { effect: finding.effect, why: finding.why, steps };
  } catch (error) {
    return { effect: "unproven", why: whyUnproven(error), steps: [] };
  }
}
