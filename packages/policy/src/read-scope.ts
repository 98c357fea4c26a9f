import { realpath } from "node:fs/promises";
import { homedir, tmpdir } from "node:os";
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from "node:path";

export interface ReadScope {
  /** The project folder, against which relative paths resolve. */
  cwd: string;
  /** Further files and folders that may be read without asking. */
  readable: string[];
  /** Files that need approval even inside the project, as do searches through a folder that holds one. */
  secret: string[];
}

/** Where pi saves tool output that is too long for the model. */
const TOOL_OUTPUT_FILE = /^pi-[a-z-]+-[0-9a-f]{16}\.\w+$/;
/** pi rewrites URLs, and on Windows Git Bash, WSL and Cygwin drive paths, before it opens them. */
const REWRITTEN_BY_PI = process.platform === "win32" ? /^(file:|\/)/ : /^file:/;
/** When a file is missing, pi tries other spellings of spaces, quotes and accents, which could be links. */
const HAS_ONE_SPELLING = /^(?!.* [ap]m\.)[ -&(-~]*$/i;

function contains(folder: string, path: string): boolean {
  const route = relative(folder, path);
  return route.split(sep)[0] !== ".." && !isAbsolute(route);
}

const realOrMissing = (path: string): Promise<string | undefined> => realpath(path).catch(() => undefined);

async function realPaths(paths: string[]): Promise<string[]> {
  return (await Promise.all(paths.map(realOrMissing))).filter((path) => path !== undefined);
}

async function nearestExisting(path: string): Promise<string> {
  return (await realOrMissing(path)) ?? (dirname(path) === path ? path : nearestExisting(dirname(path)));
}

/** Whether the path a tool was given leads, once links are followed, to something in scope. */
export async function isReadable(input: string, scope: ReadScope, { contents = true } = {}): Promise<boolean> {
  if (REWRITTEN_BY_PI.test(input)) return false;
  const path = resolve(scope.cwd, /^~($|[\\/])/.test(input) ? join(homedir(), input.slice(1)) : input);
  const roots = await realPaths([scope.cwd, ...scope.readable]);
  const inScope = (real: string): boolean => roots.some((root) => contains(root, real));

  const real = await realOrMissing(path);
  if (real === undefined) return HAS_ONE_SPELLING.test(input) && inScope(await nearestExisting(path));
  if (contents && (await realPaths(scope.secret)).some((secret) => contains(real, secret))) return false;
  return inScope(real) || (TOOL_OUTPUT_FILE.test(basename(real)) && dirname(real) === (await realOrMissing(tmpdir())));
}
