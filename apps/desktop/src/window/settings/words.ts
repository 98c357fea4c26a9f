import type { Words } from "../language/en.ts";
import { words as appWords } from "../language/words.ts";
import { inLanguage } from "../shell/preferences.ts";
import { en, type SettingsWords } from "./words.en.ts";
import { zh } from "./words.zh.ts";

/** These load with the first section. `app` has the rest. */
export function words(): SettingsWords & { app: Words } {
  return { ...inLanguage(en, zh), app: appWords() };
}
