import type { MenuAction } from "@pi-workbench/ui-kit";
import type { ReactNode } from "react";
import { attempt } from "../shell/overlays.tsx";
import { usePreferences } from "../shell/preferences.ts";

/** One thing the user can do. The palette, menus, shortcuts and the composer's `/` all come from these. */
export interface Command {
  title: string;
  icon?: ReactNode;
  /** Such as `Mod+Shift+F`. Mod is ⌘ on a Mac and Ctrl elsewhere. */
  shortcut?: string;
  /** Its name after `/` in the composer. What follows the name is the argument. */
  slash?: string;
  run(argument?: string): unknown;
}

const onMac = navigator.platform.startsWith("Mac");
const MAC_SIGNS: Record<string, string | undefined> = { Mod: "⌘", Shift: "⇧", Alt: "⌥" };
const KEYS: Record<string, { code: string; sign: string } | undefined> = {
  Up: { code: "ArrowUp", sign: "↑" },
  Down: { code: "ArrowDown", sign: "↓" },
  "/": { code: "Slash", sign: "/" },
  ",": { code: "Comma", sign: "," },
  ".": { code: "Period", sign: "." },
  "\\": { code: "Backslash", sign: "\\" },
};

/** The keys that the user has put in place of a command's usual ones. Empty if they took the shortcut away. */
export const keysFor = (usual: string): string => usePreferences.getState().shortcuts[usual] ?? usual;

export function shortcutText(shortcut: string): string {
  const parts = shortcut
    .split("+")
    .map(
      (part) =>
        KEYS[part]?.sign ??
        (onMac ? MAC_SIGNS[part] : part === "Mod" ? "Ctrl" : undefined) ??
        part.replace(/^(Digit|Arrow)/, ""),
    );
  return parts.join(onMac ? "" : "+");
}

/** By the letter typed or, where the layout or Option makes it something else, by the key's place. */
export function shortcutOf(event: KeyboardEvent): string {
  const named = Object.keys(KEYS).find((name) => KEYS[name]?.code === event.code);
  const key = /^[a-z]$/i.test(event.key) ? event.key.toUpperCase() : (named ?? event.code.replace(/^Key/, ""));
  const held = { Mod: onMac ? event.metaKey : event.ctrlKey, Alt: event.altKey, Shift: event.shiftKey };
  return [...Object.entries(held).flatMap(([name, down]) => (down ? name : [])), key].join("+");
}

export function isPressed(shortcut: string, event: KeyboardEvent): boolean {
  const sorted = (keys: string): string => keys.split("+").sort().join();
  return shortcut !== "" && sorted(shortcut) === sorted(shortcutOf(event));
}

export function asMenuAction({ title, icon, shortcut, run }: Command): MenuAction {
  return { title, icon, hint: shortcut && shortcutText(keysFor(shortcut)), run: () => attempt((async () => run())()) };
}

/** Those that have every word of the query, with the earliest match first. */
export function ranked<T>(query: string, items: T[], textOf: (item: T) => string): T[] {
  const terms = query.toLowerCase().split(/\s+/).filter(Boolean);
  return items
    .map((item) => ({ item, text: textOf(item).toLowerCase() }))
    .filter(({ text }) => terms.every((term) => text.includes(term)))
    .sort((a, b) => a.text.indexOf(terms[0] ?? "") - b.text.indexOf(terms[0] ?? ""))
    .map(({ item }) => item);
}
