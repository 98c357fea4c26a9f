import { readFileSync } from "node:fs";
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

function sessionDirSetting(folder: string): string | undefined {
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
    const encoded = resolve(cwd)
      .replace(/^[/\\]/, "")
      .replace(/[/\\:]/g, "-");
    return join(this.root, `--${encoded}--`);
  }

  /** Custom folders that don't depend on a project. */
  sharedFolders(): string[] {
    return [this.#override, sessionDirSetting(this.agentDir)]
      .flatMap((folder) => (folder ? [expandHome(folder)] : []))
      .filter((folder) => isAbsolute(folder))
      .map((folder) => resolve(folder));
  }
}
