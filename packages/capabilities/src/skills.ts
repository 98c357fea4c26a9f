import { fileURLToPath } from "node:url";

/** Beside both `src` and `dist`. */
export const SKILLS_FOLDER: string = fileURLToPath(new URL("../skills", import.meta.url));
