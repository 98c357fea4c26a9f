import { spawn } from "node:child_process";
import { tmpdir } from "node:os";
import { resolve } from "node:path";
import { GitError } from "../errors.ts";

export interface RunOptions {
  input?: string | Buffer;
  env?: Record<string, string>;
  config?: Record<string, string>;
  /** Exit codes that are answers, not failures. */
  accept?: number[];
  timeoutMs?: number;
  maxBytes?: number;
  /** Past `maxBytes`, stop git and give what it has printed, instead of failing. */
  cut?: boolean;
}

export interface Output {
  code: number;
  stdout: Buffer;
}

/** What a parent git, such as one running a hook, leaves in the environment to point at its own repository. */
const LOCATING =
  /^GIT_(DIR|WORK_TREE|INDEX_FILE|COMMON_DIR|OBJECT_DIRECTORY|PREFIX|NAMESPACE|\w+_PATHSPECS|DIFF_OPTS)$/;

function environment({ env, config = {} }: RunOptions): NodeJS.ProcessEnv {
  const inherited = Object.entries(process.env).filter(([name]) => !LOCATING.test(name));
  const first = Number(process.env.GIT_CONFIG_COUNT ?? 0);
  // Unlike `-c`, these carry any key, such as that of a filter with `=` in its name.
  const settings = Object.entries(config).flatMap(([key, value], i) => [
    [`GIT_CONFIG_KEY_${first + i}`, key],
    [`GIT_CONFIG_VALUE_${first + i}`, value],
  ]);
  return {
    ...Object.fromEntries([...inherited, ...settings]),
    GIT_CONFIG_COUNT: String(first + settings.length / 2),
    GIT_TERMINAL_PROMPT: "0",
    LANGUAGE: "en",
    ...env,
  };
}

function runGit(folder: string, args: string[], options: RunOptions = {}): Promise<Output> {
  const { accept = [0], timeoutMs = 120_000, maxBytes = 2 ** 29 } = options;
  return new Promise((resolve, reject) => {
    // Not started in the folder, where Windows would look for a `git.exe` first.
    const child = spawn("git", ["-C", folder, ...args], {
      cwd: tmpdir(),
      env: environment(options),
      windowsHide: true,
    });
    const stdout: Buffer[] = [];
    const stderr: Buffer[] = [];
    let bytes = 0;
    const stop = (error: GitError): void => {
      clearTimeout(timer);
      child.kill();
      reject(error);
    };
    const timer = setTimeout(
      () => stop(new GitError("timeout", `git ${args[0]} did not finish within ${timeoutMs / 1000} s.`)),
      timeoutMs,
    );
    child.stdout.on("data", (chunk: Buffer) => {
      bytes += chunk.length;
      stdout.push(chunk);
      if (bytes <= maxBytes) return;
      if (options.cut) resolve({ code: 0, stdout: Buffer.concat(stdout) });
      stop(new GitError("too_large", `git ${args[0]} gave more than ${Math.round(maxBytes / 2 ** 20)} MB.`));
    });
    child.stderr.on("data", (chunk: Buffer) => stderr.push(chunk));
    child.on("error", (error: NodeJS.ErrnoException) =>
      stop(
        error.code === "ENOENT"
          ? new GitError("git_missing", "git is not installed, or is not on the PATH.")
          : new GitError("failed", `git could not start: ${error.message}`),
      ),
    );
    child.on("close", (code, signal) => {
      clearTimeout(timer);
      if (code !== null && accept.includes(code)) return resolve({ code, stdout: Buffer.concat(stdout) });
      const said = Buffer.concat(stderr.length > 0 ? stderr : stdout).toString();
      if (said.includes("not a git repository")) {
        return reject(new GitError("not_a_repository", `${folder} is not in a git repository.`));
      }
      reject(new GitError("failed", `git ${args[0]} failed: ${said.trim().slice(-4000) || (signal ?? code)}`));
    });
    // A git that ends without reading its input reports that through its exit code.
    child.stdin.on("error", () => {}).end(options.input);
  });
}

export const nulSeparated = (items: string[]): string => items.map((item) => `${item}\0`).join("");

/** Runs git in one folder, with standing options. */
export class Git {
  readonly folder: string;
  readonly #options: RunOptions;

  constructor(folder: string, options: RunOptions = {}) {
    // git is started elsewhere, where a relative path would mean another folder.
    this.folder = resolve(folder);
    this.#options = options;
  }

  #merged(options: RunOptions = {}): RunOptions {
    const own = this.#options;
    return { ...own, ...options, env: { ...own.env, ...options.env }, config: { ...own.config, ...options.config } };
  }

  with(options: RunOptions): Git {
    return new Git(this.folder, this.#merged(options));
  }

  run(args: string[], options?: RunOptions): Promise<Output> {
    return runGit(this.folder, args, this.#merged(options));
  }

  async text(args: string[], options?: RunOptions): Promise<string> {
    return (await this.run(args, options)).stdout.toString().replace(/\n$/, "");
  }

  /** For the commands that say "there is none" by exiting with 1. */
  async optional(args: string[]): Promise<string | undefined> {
    return (await this.text(args, { accept: [0, 1] })) || undefined;
  }

  async lines(args: string[], options?: RunOptions): Promise<string[]> {
    return (await this.text(args, options)).split("\n").filter(Boolean);
  }

  /** The fields of a command that was given `-z`. */
  async fields(args: string[], options?: RunOptions): Promise<string[]> {
    return (await this.run(args, options)).stdout.toString().split("\0").slice(0, -1);
  }
}
