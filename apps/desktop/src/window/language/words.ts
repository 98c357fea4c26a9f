import { inLanguage } from "../shell/preferences.ts";
import { en, type Words } from "./en.ts";
import { zh } from "./zh.ts";

/** The app is mounted afresh when the language changes, so this need not be a hook. */
export const words = (): Words => inLanguage(en, zh);
