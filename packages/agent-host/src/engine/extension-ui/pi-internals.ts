// What pi hands to components in the terminal, and does not export.
import { initTheme, type KeybindingsManager, type Theme } from "@earendil-works/pi-coding-agent";
import { setCapabilityOverrides, setKeybindings } from "@earendil-works/pi-tui";
import { piModule } from "../../processes/pi-files.ts";

/** The user's `keybindings.json`, also made the one that pi's own components read. */
export function loadKeybindings(): KeybindingsManager {
  const module = piModule<{ KeybindingsManager: typeof KeybindingsManager }>("core/keybindings.js");
  const keybindings = module.KeybindingsManager.create();
  setKeybindings(keybindings);
  return keybindings;
}

/** pi's dark theme, whatever terminal the app was started from. The window adapts its colours to a light page. */
export function loadTheme(): Theme {
  setCapabilityOverrides({ trueColor: true, images: null, hyperlinks: false });
  initTheme("dark");
  const theme: Theme = Reflect.get(globalThis, Symbol.for("@earendil-works/pi-coding-agent:theme"));
  const style = (on: number, off: number) => (text: string) => text.replace(/.+/g, `\x1b[${on}m$&\x1b[${off}m`);
  // pi leaves these to chalk, which drops them when standard output is not a terminal.
  return Object.assign(theme, {
    bold: style(1, 22),
    italic: style(3, 23),
    underline: style(4, 24),
    inverse: style(7, 27),
    strikethrough: style(9, 29),
  });
}
