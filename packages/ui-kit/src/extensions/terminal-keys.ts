type Key = Pick<KeyboardEvent, "key" | "code" | "shiftKey" | "altKey" | "ctrlKey" | "metaKey" | "getModifierState">;

const ESC = "\u001b";
const LETTERED: Record<string, string> = {
  ArrowUp: "A",
  ArrowDown: "B",
  ArrowRight: "C",
  ArrowLeft: "D",
  End: "F",
  Home: "H",
};
const NUMBERED: Record<string, number> = { Insert: 2, Delete: 3, PageUp: 5, PageDown: 6 };
const CONTROLS: Record<string, string> = { Enter: "\r", Tab: "\t", Backspace: "\u007f", Escape: ESC };

/** The Kitty protocol's form, for the combinations that older terminals cannot tell apart. */
const kitty = (character: string, modifiers: number): string => `${ESC}[${character.codePointAt(0)};${modifiers}u`;

/** What a terminal sends for a key. Nothing for text, which arrives as input, nor for the system's shortcuts. */
export function terminalKey(event: Key): string | undefined {
  const { key, code, shiftKey, altKey, ctrlKey } = event;
  if (event.metaKey || event.getModifierState("AltGraph")) return undefined;
  const modifiers = 1 + Number(shiftKey) + 2 * Number(altKey) + 4 * Number(ctrlKey);
  const plain = modifiers === 1;
  if (key in LETTERED) return `${ESC}[${plain ? "" : `1;${modifiers}`}${LETTERED[key]}`;
  if (key in NUMBERED) return `${ESC}[${NUMBERED[key]}${plain ? "" : `;${modifiers}`}~`;
  if (key === "Tab" && modifiers === 2) return `${ESC}[Z`;
  const control = CONTROLS[key];
  if (control) return plain ? control : kitty(control, modifiers);

  if (key.length > 1 || !(ctrlKey || altKey)) return undefined;
  const character = key.toLowerCase();
  // On a Mac, Option with a key types another character, such as @ on a German keyboard.
  if (!ctrlKey && code !== `Key${key.toUpperCase()}` && code !== `Digit${key}`) return undefined;
  if (modifiers === 5 && /[a-z]/.test(character)) return String.fromCharCode(character.charCodeAt(0) - 96);
  return kitty(character, modifiers);
}

export const terminalPaste = (text: string): string => `${ESC}[200~${text.replaceAll(ESC, "")}${ESC}[201~`;
