import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import en from "zod/v4/locales/en.js";
import { defaultSettings, type Settings, type SettingsChange, settingsSchema } from "../types/settings.ts";
import { writeJson } from "./write-json.ts";

const VERSION = 1;

export const settingsPath = (agentDir: string): string => join(agentDir, "workbench", "capabilities.json");

const isSection = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);

function merged<Base extends object>(base: Base, change: SettingsChange): Base {
  const changed = Object.entries(change).map(([key, value]) => [
    key,
    isSection(value) ? { ...Object(Reflect.get(base, key)), ...value } : value,
  ]);
  return { ...base, ...Object.fromEntries(changed) };
}

function validated(data: unknown): Settings {
  const parsed = settingsSchema.safeParse(data, { error: en().localeError });
  if (parsed.success) return merged(defaultSettings(), parsed.data);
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
  const path = settingsPath(agentDir);
  try {
    return { settings: existsSync(path) ? validated(readStored(path)) : defaultSettings() };
  } catch (error) {
    return { settings: defaultSettings(), problem: (error as Error).message };
  }
}

let updating: Promise<unknown> = Promise.resolve();

/** Keeps keys that it does not know. Refuses a bad value, and never overwrites a file that it cannot read. */
export function updateSettings(agentDir: string, change: SettingsChange): Promise<Settings> {
  const updated = updating.then(async () => {
    const path = settingsPath(agentDir);
    const stored = merged(readStored(path), change);
    const settings = validated(stored);
    await writeJson(path, { version: VERSION, ...stored });
    return settings;
  });
  updating = updated.catch(() => {});
  return updated;
}
