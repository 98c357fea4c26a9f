import { tmpdir } from "node:os";
import { basename, dirname } from "node:path";
import { contains, nearestExisting, realOrMissing, realPaths, toolPath } from "./real-paths.ts";

export interface ReadScope {
  /** The project folder, against which relative paths resolve. */
  cwd: string;
  /** Further files and folders that may be read without asking. */
  readable: string[];
  /** Files that need approval even inside the project, as do searches through a folder that holds one. */
  secret: string[];
}

/** Whether an absolute path leads, once links are followed, to something in scope. */
export type ScopeTest = (path: string, contents: boolean) => Promise<boolean>;

/** Where pi saves tool output that is too long for the model. */
const TOOL_OUTPUT_FILE = /^pi-[a-z-]+-[0-9a-f]{16}\.\w+$/;
/** When a file is missing, pi tries other spellings of spaces, quotes and accents, which could be links. */
const HAS_ONE_SPELLING = /^(?!.* [ap]m\.)[ -&(-~]*$/i;

export async function scopeTest(scope: ReadScope): Promise<ScopeTest> {
  const [roots, secrets] = await Promise.all([realPaths([scope.cwd, ...scope.readable]), realPaths(scope.secret)]);
  const inScope = (real: string): boolean => roots.some((root) => contains(root, real));

  return async (path, contents) => {
    const real = await realOrMissing(path);
    if (real === undefined) return inScope(await nearestExisting(path));
    if (contents && secrets.some((secret) => contains(real, secret))) return false;
    if (inScope(real)) return true;
    return TOOL_OUTPUT_FILE.test(basename(real)) && dirname(real) === (await realOrMissing(tmpdir()));
  };
}

/** Whether the path that one of pi's tools was given leads, once links are followed, to something in scope. */
export async function isReadable(input: string, scope: ReadScope, { contents = true } = {}): Promise<boolean> {
  const path = toolPath(input, scope.cwd);
  if (path === undefined || !(HAS_ONE_SPELLING.test(input) || (await realOrMissing(path)))) return false;
  return (await scopeTest(scope))(path, contents);
}
