import { existsSync, readFileSync } from "node:fs";
import { homedir } from "node:os";
import { isAbsolute, join, resolve } from "node:path";

export interface LocationOptions {
  /** Default: `PI_CODING_AGENT_DIR`, or `~/.pi/agent`. */
  agentDir?: string;
  /** Where pi's environment variables are read from. Default: `process.env`. */
  env?: NodeJS.ProcessEnv;
}

export function expandHome(path: string): string {
  return path === "~" || /^~[\\/]/.test(path) ? join(homedir(), path.slice(1)) : path;
}

export function defaultFolderName(cwd: string): string {
  return `--${cwd.replace(/^[/\\]/, "").replace(/[/\\:]/g, "-")}--`;
}

function sessionDirSetting(folder: string): string | undefined {
  if (!existsSync(join(folder, "settings.json"))) return undefined;
  try {
    const { sessionDir } = JSON.parse(new TextDecoder().decode(readFileSync(join(folder, "settings.json"))));
    return typeof sessionDir === "string" && sessionDir ? sessionDir : undefined;
  } catch {
    // pi, too, carries on with defaults when a settings file is missing or broken.
    return undefined;
  }
}

/** Where pi keeps sessions, by the rules of its CLI. */
export class SessionLocations {
  readonly agentDir: string;
  /** Holds one folder per project. */
  readonly root: string;
  readonly #override: string | undefined;

  constructor({ agentDir, env = process.env }: LocationOptions = {}) {
    this.agentDir = resolve(expandHome(agentDir ?? (env.PI_CODING_AGENT_DIR || "~/.pi/agent")));
    this.root = join(this.agentDir, "sessions");
    this.#override = env.PI_CODING_AGENT_SESSION_DIR || undefined;
  }

  /** The folder in which pi would start a session for this project. */
  folderFor(cwd: string): string {
    const custom = this.#override ?? sessionDirSetting(join(cwd, ".pi")) ?? sessionDirSetting(this.agentDir);
    if (custom) return resolve(cwd, expandHome(custom));
    return join(this.root, defaultFolderName(resolve(cwd)));
  }

  /** Every folder outside `root` that the environment, the user's settings or these projects' settings name. */
  customFolders(projects: Iterable<string>): string[] {
    const named = (settings: (string | undefined)[]): string[] =>
      settings.flatMap((folder) => (folder ? [expandHome(folder)] : []));
    const shared = named([this.#override, sessionDirSetting(this.agentDir)]);
    const perProject = [...projects].flatMap((cwd) =>
      [...shared, ...named([sessionDirSetting(join(cwd, ".pi"))])].map((folder) => resolve(cwd, folder)),
    );
    return [
      ...new Set([...shared.filter((folder) => isAbsolute(folder)).map((folder) => resolve(folder)), ...perProject]),
    ];
  }
}
