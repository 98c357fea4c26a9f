import { findPackageJSON } from "node:module";
import { dirname } from "node:path";

/** The folder of the app's package.json, from whichever file of its build this ends up in. */
export const appFolder = dirname(findPackageJSON(import.meta.url) ?? "");

/** A file that an install puts in the folders of the builds that it replaces. */
export const SUPERSEDED = "superseded";
