import type { MenuAction } from "@pi-workbench/ui-kit";
import type { ReactNode } from "react";
import { attempt } from "../shell/overlays.tsx";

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

export function shortcutText(shortcut: string): string {
  const parts = shortcut
    .split("+")
    .map((part) => KEYS[part]?.sign ?? (onMac ? MAC_SIGNS[part] : part === "Mod" ? "Ctrl" : undefined) ?? part);
  return parts.join(onMac ? "" : "+");
}

/** By the letter typed or, where the layout or Option makes it something else, by the key's place. */
export function isPressed(shortcut: string, event: KeyboardEvent): boolean {
  const parts = shortcut.split("+");
  const key = parts.at(-1) ?? "";
  const sameKey = /^[a-z]$/i.test(event.key)
    ? event.key.toUpperCase() === key
    : event.code === (KEYS[key]?.code ?? `Key${key}`);
  const held = { Mod: onMac ? event.metaKey : event.ctrlKey, Shift: event.shiftKey, Alt: event.altKey };
  return sameKey && Object.entries(held).every(([name, down]) => down === parts.includes(name));
}

export function asMenuAction({ title, icon, shortcut, run }: Command): MenuAction {
  return { title, icon, hint: shortcut && shortcutText(shortcut), run: () => attempt((async () => run())()) };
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
