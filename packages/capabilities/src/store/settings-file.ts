import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import en from "zod/v4/locales/en.js";
import { type Settings, type SettingsChange, settingsSchema } from "../types/settings.ts";
import { writeJson } from "./write-json.ts";

const VERSION = 1;

export const settingsPath = (agentDir: string): string => join(agentDir, "workbench", "capabilities.json");

const isSection = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);

function validated(data: unknown): Settings {
  const parsed = settingsSchema.safeParse(data, { error: en().localeError });
  if (parsed.success) return parsed.data;
  throw new Error(parsed.error.issues.map(({ path, message }) => `${path.join(".")}: ${message}`).join("; "));
}

function readStored(path: string): Record<string, unknown> {
  try {
    const stored = JSON.parse((existsSync(path) && new TextDecoder().decode(readFileSync(path)).trim()) || "{}");
    if (!isSection(stored)) throw new Error("it is not a JSON object");
    if ((stored.version ?? VERSION) !== VERSION) throw new Error(`its version is ${stored.version}, not ${VERSION}`);
    validated(stored);
    return stored;
  } catch (error) {
    throw new Error(`${path} could not be read (${(error as Error).message}).`);
  }
}

/** With a `problem`, the settings are the defaults. */
export function readSettings(agentDir: string): { settings: Settings; problem?: string } {
  try {
    return { settings: validated(readStored(settingsPath(agentDir))) };
  } catch (error) {
    return { settings: validated({}), problem: (error as Error).message };
  }
}

let updating: Promise<unknown> = Promise.resolve();

/** Keeps keys that it does not know. Refuses a bad value, and never overwrites a file that it cannot read. */
export function updateSettings(agentDir: string, change: SettingsChange): Promise<Settings> {
  const updated = updating.then(async () => {
    const path = settingsPath(agentDir);
    const stored = readStored(path);
    for (const [key, value] of Object.entries(change))
      stored[key] = isSection(value) ? { ...Object(stored[key]), ...value } : value;
    const settings = validated(stored);
    await writeJson(path, { version: VERSION, ...stored });
    return settings;
  });
  updating = updated.catch(() => {});
  return updated;
}
