import { findPackageJSON } from "node:module";
import { dirname } from "node:path";

/** The folder of the app's package.json, from whichever file of its build this ends up in. */
export const appFolder = dirname(findPackageJSON(import.meta.url) ?? "");
