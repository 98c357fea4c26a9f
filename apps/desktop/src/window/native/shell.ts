// The page's side of the desktop shell. In a browser none of it runs.
import type { Bridge, MenuCommand, Order, PageState } from "../../shared/electron-bridge.ts";
import { appCommands } from "../commands/app-commands.tsx";
import { type Command, keysFor } from "../commands/command.ts";
import { helpCommands } from "../commands/keyboard.tsx";
import { allCommands } from "../commands/registry.ts";
import { countOf, useHosts } from "../connection/hosts.ts";
import { HERE } from "../connection/names.ts";
import { showSession, startSession, useNavigation } from "../shell/navigation.ts";
import { attempt } from "../shell/overlays.tsx";
import { usePreferences } from "../shell/preferences.ts";

const IN_FILE_MENU = ["Mod+Shift+O", "Mod+O", "Mod+,"];
/** Long enough for a session that is being opened to have its commands. */
const REPORT_AFTER_MS = 200;

const withShortcuts = (): Command[] => [...helpCommands(), ...allCommands()].filter(({ shortcut }) => shortcut);

function pageState(): PageState {
  const { language, theme, notifications } = usePreferences.getState();
  const { [HERE]: _here, ...others } = useHosts.getState();
  const [help, go] = [helpCommands(), appCommands()].map((commands) => commands.map(({ shortcut }) => shortcut));
  const menuOf = (id: string): MenuCommand["menu"] =>
    IN_FILE_MENU.includes(id) ? "file" : help?.includes(id) ? "help" : go?.includes(id) ? "go" : "session";
  return {
    language,
    theme,
    notifications,
    commands: withShortcuts().map(({ shortcut: id = "", title }) => ({
      id,
      title,
      keys: keysFor(id),
      menu: menuOf(id),
    })),
    elsewhere: { running: countOf(others, "running"), waiting: countOf(others, "waiting") },
  };
}

function obey(order: Order): void {
  if (order.type === "open") showSession(order.session);
  else if (!document.querySelector(".pw-dialog"))
    attempt(
      withShortcuts()
        .find(({ shortcut }) => shortcut === order.id)
        ?.run(),
    );
}

export function joinShell(bridge: Bridge): void {
  let reported = "";
  let timer: number | undefined;
  function report(): void {
    timer = undefined;
    const state = pageState();
    if (reported === JSON.stringify(state)) return;
    reported = JSON.stringify(state);
    void bridge.request("report", state);
  }
  function reportSoon(): void {
    if (timer === undefined) timer = window.setTimeout(report, REPORT_AFTER_MS);
  }
  for (const store of [usePreferences, useHosts, useNavigation]) store.subscribe(reportSoon);
  window.addEventListener("focus", () => {
    reported = "";
    reportSoon();
  });
  reportSoon();
  bridge.onOrder(obey);

  // A folder that is dropped anywhere but on the composer becomes a project.
  window.addEventListener("drop", ({ dataTransfer, target }) => {
    const [item] = dataTransfer?.items ?? [];
    const file = item?.webkitGetAsEntry()?.isDirectory && item.getAsFile();
    const isOnComposer = target instanceof Element && target.closest(".pw-composer");
    if (file && !isOnComposer) attempt(startSession(bridge.pathOf(file), { machine: HERE }));
  });
}
