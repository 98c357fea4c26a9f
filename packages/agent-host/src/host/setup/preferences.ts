import { join } from "node:path";
import { ProtocolError } from "../../protocol/errors.ts";
import { Feed } from "../../protocol/feed.ts";
import { type Preferences, preferences, type Stored } from "../../protocol/setup.ts";
import { replaced } from "../../protocol/setup-table.ts";
import { type JsonObject, readJson, validFields } from "../../storage/read-json.ts";
import { watchFiles } from "./kept-answer.ts";

const VERSION = 1;

function tooNew(path: string, { version = VERSION }: JsonObject = {}): string | undefined {
  return version === VERSION ? undefined : `${path} was written by a later Pi Workbench. It was left as it is.`;
}

function read(path: string): Stored<Preferences> {
  const { json, problem = tooNew(path, json) } = readJson(path, { comments: true });
  return { values: problem ? {} : validFields(preferences, json), problem };
}

/** The app's own settings, shared by every window and host on this agent folder. */
export class PreferencesFile extends Feed<Stored<Preferences>, Stored<Preferences>> {
  readonly #path: string;

  constructor(agentDir: string, signal: AbortSignal) {
    const path = join(agentDir, "workbench", "settings.json");
    super(replaced(), read(path));
    this.#path = path;
    watchFiles([path], signal, () => this.emit(read(path)));
  }

  /** `env`, with a `TERMINAL` that follows the preference. */
  withTerminal(env: NodeJS.ProcessEnv): NodeJS.ProcessEnv {
    const get = (): string | undefined => this.state.values.terminalCommand || env.TERMINAL;
    return Object.defineProperty({ ...env }, "TERMINAL", { get, enumerable: true });
  }

  async set(changes: Preferences): Promise<void> {
    const { editJson } = await import("../../storage/edit-json.ts");
    await editJson(this.#path, (json) => {
      const problem = tooNew(this.#path, json);
      if (problem) throw new ProtocolError("version_mismatch", problem);
      Object.assign(json, { version: VERSION }, changes);
    });
    this.emit(read(this.#path));
  }
}
