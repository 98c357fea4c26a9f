import { projectName } from "@pi-workbench/session-store/entries";
import { CommandPalette, Dialog, type MenuAction, ShortcutSheet } from "@pi-workbench/ui-kit";
import { Command as CommandIcon, Keyboard, MessageSquare, Search } from "lucide-react";
import { allHosts } from "../connection/hosts.ts";
import { words } from "../language/words.ts";
import { searchFor } from "../library/SearchScreen.tsx";
import { machineName } from "../machines/machines.ts";
import { openSession } from "../shell/navigation.ts";
import { attempt, closeDialog, showDialog } from "../shell/overlays.tsx";
import { MAX_LISTED } from "./choose.tsx";
import { asMenuAction, type Command, isPressed, keysFor, ranked, shortcutText } from "./command.ts";
import { allCommands } from "./registry.ts";

function findInPalette(query: string): MenuAction[] {
  const commands = ranked(query, [...allCommands(), helpCommands()[1] as Command], ({ title }) => title).map(
    asMenuAction,
  );
  if (!query.trim()) return commands;
  const everywhere = allHosts().flatMap(({ machine, list }) =>
    list.sessions.map((session) => ({ ...session, machine })),
  );
  const sessions = ranked(query, everywhere, ({ name, firstMessage }) => name ?? firstMessage)
    .slice(0, MAX_LISTED)
    .map((session) => ({
      title: session.name ?? session.firstMessage,
      icon: <MessageSquare />,
      hint: [projectName(session.cwd), machineName(session.machine)].filter(Boolean).join(" · "),
      run: () => openSession(session),
    }));
  return [...commands, ...sessions, { title: words().searchFor(query), icon: <Search />, run: () => searchFor(query) }];
}

function showShortcuts(): void {
  const w = words();
  const ofCommands = everyCommand().flatMap(({ title, shortcut }) =>
    shortcut && keysFor(shortcut) ? [{ title, keys: shortcutText(keysFor(shortcut)) }] : [],
  );
  const ofComposer = w.composerKeys.map(([keys = "", title = ""]) => ({ keys, title }));
  showDialog(
    <Dialog title={w.shortcuts} onClose={closeDialog}>
      <ShortcutSheet shortcuts={[...ofCommands, ...ofComposer]} />
    </Dialog>,
  );
}

export function helpCommands(): Command[] {
  return [
    {
      title: words().commands,
      icon: <CommandIcon />,
      shortcut: "Mod+K",
      run: () => showDialog(<CommandPalette find={findInPalette} onClose={closeDialog} />),
    },
    { title: words().shortcuts, icon: <Keyboard />, shortcut: "Mod+/", run: showShortcuts },
  ];
}

export const everyCommand = (): Command[] => [...helpCommands(), ...allCommands()];

export function listenForShortcuts(): void {
  window.addEventListener("keydown", (event) => {
    // An open dialog may hold typed text, and a shortcut that opened another would discard it.
    if (
      event.defaultPrevented ||
      !(event.ctrlKey || event.metaKey || event.altKey) ||
      document.querySelector(".pw-dialog")
    )
      return;
    const command = everyCommand().find(({ shortcut }) => shortcut && isPressed(keysFor(shortcut), event));
    if (!command) return;
    event.preventDefault();
    attempt(command.run());
  });
}
