import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";

/** The binary's path, if it has been downloaded. Importing `electron` to ask would start the download. */
export function installedElectron(electronPackage: string): string | undefined {
  const pathFile = join(electronPackage, "path.txt");
  const name = existsSync(pathFile) ? readFileSync(pathFile, "utf8") : "electron";
  const binary = join(process.env.ELECTRON_OVERRIDE_DIST_PATH ?? join(electronPackage, "dist"), name);
  return existsSync(binary) ? binary : undefined;
}
