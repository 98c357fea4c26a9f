import type { BrowserWindowConstructorOptions, TitleBarOverlay } from "electron";

/** The height of the page's own headers, which are the title bar where the system's is hidden. */
const HEADER_HEIGHT = 48;

export const overlayColours = (isDark: boolean): TitleBarOverlay => ({
  color: "#00000000",
  symbolColor: isDark ? "#ededee" : "#1c1c1e",
});

/** Linux keeps its own title bar, since every desktop there draws a different one. */
function titleBar(platform: NodeJS.Platform, isDark: boolean): BrowserWindowConstructorOptions {
  if (platform === "darwin")
    return { titleBarStyle: "hidden", titleBarOverlay: true, trafficLightPosition: { x: 16, y: 17 } };
  if (platform === "win32")
    return { titleBarStyle: "hidden", titleBarOverlay: { ...overlayColours(isDark), height: HEADER_HEIGHT } };
  return { autoHideMenuBar: true };
}

/** Electron remembers bounds by a window's name, so each takes the lowest slot that is free. */
export function windowOptions(
  platform: NodeJS.Platform,
  isDark: boolean,
  slot: number,
): BrowserWindowConstructorOptions {
  return {
    name: `window-${slot}`,
    windowStatePersistence: true,
    width: 1280,
    height: 840,
    minWidth: 380,
    minHeight: 480,
    backgroundColor: isDark ? "#18181a" : "#ffffff",
    ...titleBar(platform, isDark),
  };
}
