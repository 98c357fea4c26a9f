import "./workspace.css";
import type { Words } from "../language/en.ts";
import { words as appWords } from "../language/words.ts";
import { inLanguage } from "../shell/preferences.ts";
import { en, type WorkspaceWords } from "./words.en.ts";
import { zh } from "./words.zh.ts";

/** The workspace's words load with its screens, and its styles with them. `app` has the rest. */
export const words = (): WorkspaceWords & { app: Words } => ({
  ...inLanguage(en, zh),
  app: appWords(),
});
