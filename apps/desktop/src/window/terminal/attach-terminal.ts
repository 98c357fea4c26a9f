import "@xterm/xterm/css/xterm.css";
import { FitAddon } from "@xterm/addon-fit";
import { type ITheme, Terminal } from "@xterm/xterm";
import { focusComposer } from "../composer/focus.ts";
import { client } from "../connection/host.ts";
import { usePreferences } from "../shell/preferences.ts";
import { useChosenTerminal } from "./chosen-terminal.ts";
import { cssomDocument } from "./cssom-document.ts";

function themeOf(box: HTMLElement): ITheme {
  const { color, backgroundColor } = getComputedStyle(box);
  return {
    foreground: color,
    cursor: color,
    background: backgroundColor,
    cursorAccent: backgroundColor,
    selectionBackground: "#7f8fe055",
  };
}

/** Shows the host's terminal in `box` until the function that it returns is called. */
export function attachTerminal(box: HTMLElement, id: string, onSelect: (text: string) => void): () => void {
  const styles = cssomDocument();
  const terminal = new Terminal({
    documentOverride: styles.document,
    fontFamily: getComputedStyle(box).fontFamily,
    fontSize: 12.5,
    lineHeight: 1.2,
    minimumContrastRatio: 4.5,
    scrollback: 5000,
    theme: themeOf(box),
  });
  const fit = new FitAddon();
  terminal.loadAddon(fit);
  styles.during(() => terminal.open(box));
  // A lost connection or a closed terminal shows elsewhere, and needs no message for each key.
  const ignore = (): void => {};
  // Old output may hold questions for the terminal, whose answers would now be typed into the shell.
  let replaying = false;
  terminal.onData(
    (data) => (replaying && data.startsWith("\x1b")) || client.call("pty.write", { id, data }).catch(ignore),
  );
  terminal.onSelectionChange(() => onSelect(terminal.getSelection()));
  terminal.attachCustomKeyEventHandler(({ key, shiftKey }) => {
    const leaves = key === "Escape" && shiftKey;
    if (leaves) focusComposer();
    return !leaves;
  });
  const resized = new ResizeObserver(() => {
    fit.fit();
    client.call("pty.resize", { id, cols: terminal.cols, rows: terminal.rows }).catch(ignore);
  });
  fit.fit();
  resized.observe(box);
  const unsubscribe = client.subscribe(
    "pty",
    { id },
    {
      next({ output }, deltas) {
        for (const delta of deltas) terminal.write(delta.output);
        if (deltas.length > 0) return;
        replaying = true;
        terminal.reset();
        terminal.write(output, () => {
          replaying = false;
        });
      },
      error: ({ message }) => terminal.writeln(`\r\n${message}`),
    },
  );
  const retheme = (): void => {
    terminal.options.theme = themeOf(box);
  };
  const scheme = matchMedia("(prefers-color-scheme: dark)");
  scheme.addEventListener("change", retheme);
  const stopWatching = usePreferences.subscribe(retheme);
  const focusIfWanted = (): void => {
    const { id: chosen = id, wantsFocus } = useChosenTerminal.getState();
    if (!wantsFocus || chosen !== id) return;
    terminal.focus();
    useChosenTerminal.setState({ wantsFocus: false });
  };
  const stopFocusing = useChosenTerminal.subscribe(focusIfWanted);
  focusIfWanted();
  return () => {
    unsubscribe();
    stopWatching();
    stopFocusing();
    scheme.removeEventListener("change", retheme);
    resized.disconnect();
    terminal.dispose();
    styles.dispose();
    onSelect("");
  };
}
