/** Set by Electron, and by an AppImage's runtime. zsh would run every command under the name in `ARGV0`. */
const OF_ELECTRON = ["CHROME_DESKTOP", "ORIGINAL_XDG_CURRENT_DESKTOP"];
const OF_AN_APP_IMAGE = ["APPIMAGE", "APPDIR", "ARGV0", "OWD", "APPIMAGE_SILENT_INSTALL"];
/** An AppImage's launcher puts its own folders first in these. */
const SEARCH_PATHS = ["PATH", "LD_LIBRARY_PATH", "XDG_DATA_DIRS", "GSETTINGS_SCHEMA_DIR"];

/** The environment as it was before the app's launch added to it. `appFolder` tells our AppImage from another's. */
export function usersEnvironment(given: NodeJS.ProcessEnv, appFolder: string): NodeJS.ProcessEnv {
  const env = { ...given };
  const isInImage = (path: string): boolean => Boolean(given.APPDIR) && `${path}/`.startsWith(`${given.APPDIR}/`);
  if (env.ORIGINAL_XDG_CURRENT_DESKTOP) env.XDG_CURRENT_DESKTOP = env.ORIGINAL_XDG_CURRENT_DESKTOP;
  for (const name of OF_ELECTRON) delete env[name];
  if (!isInImage(appFolder)) return env;
  for (const name of OF_AN_APP_IMAGE) delete env[name];
  for (const name of SEARCH_PATHS) {
    const own = env[name]?.split(":").filter((folder) => !isInImage(folder));
    if (own?.length) env[name] = own.join(":");
    else delete env[name];
  }
  return env;
}
