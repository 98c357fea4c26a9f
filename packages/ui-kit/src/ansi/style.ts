export interface AnsiStyle {
  /** A CSS colour, as the program asked for it. The style sheet makes it readable. */
  foreground?: string;
  background?: string;
  bold?: boolean;
  dim?: boolean;
  italic?: boolean;
  underline?: boolean;
  inverse?: boolean;
  struck?: boolean;
}

export const PLAIN: AnsiStyle = {};

const SWITCHES: Record<number, AnsiStyle> = {
  1: { bold: true },
  2: { dim: true },
  3: { italic: true },
  4: { underline: true },
  7: { inverse: true },
  9: { struck: true },
  22: { bold: false, dim: false },
  23: { italic: false },
  24: { underline: false },
  27: { inverse: false },
  29: { struck: false },
  39: { foreground: undefined },
  49: { background: undefined },
};

const NAMED = ["black", "red", "green", "yellow", "blue", "magenta", "cyan", "white"];

/** xterm's palette: 16 named colours, a 6×6×6 cube, and 24 greys. */
function paletteColour(index: number): string {
  if (index < 16) return `var(--pw-ansi-${index === 8 ? "grey" : NAMED[index % 8]})`;
  const level = (step: number): number => {
    if (index >= 232) return 8 + (index - 232) * 10;
    const place = Math.floor((index - 16) / step) % 6;
    return place && 55 + place * 40;
  };
  return `rgb(${level(36)} ${level(6)} ${level(1)})`;
}

/** Takes `5, index` or `2, red, green, blue` off the front of `codes`. */
function takeColour(codes: number[]): string | undefined {
  const space = codes.shift();
  if (space === 5) return paletteColour(codes.shift() ?? 0);
  const [red = 0, green = 0, blue = 0] = codes.splice(0, 3);
  return space === 2 ? `rgb(${red} ${green} ${blue})` : undefined;
}

function takeChange(codes: number[]): AnsiStyle | undefined {
  const code = codes.shift() ?? 0;
  if (code === 38 || code === 48 || code === 58) {
    const colour = takeColour(codes);
    return code === 58 ? undefined : { [code === 38 ? "foreground" : "background"]: colour };
  }
  if (code >= 30 && code <= 37) return { foreground: paletteColour(code - 30) };
  if (code >= 40 && code <= 47) return { background: paletteColour(code - 40) };
  if (code >= 90 && code <= 97) return { foreground: paletteColour(code - 82) };
  if (code >= 100 && code <= 107) return { background: paletteColour(code - 92) };
  return SWITCHES[code];
}

/** The style after the sequence `ESC [ parameters m`. */
export function restyle(style: AnsiStyle, parameters: string): AnsiStyle {
  const codes = parameters
    .replace(/(^|;)4:(\d)/g, (_all, start: string, shape: string) => start + (shape === "0" ? "24" : "4"))
    .replaceAll(":2::", ":2:")
    .split(/[;:]/)
    .map(Number);
  let next = style;
  while (codes.length > 0) next = { ...(codes[0] === 0 ? PLAIN : next), ...takeChange(codes) };
  return Object.values(next).some(Boolean) ? next : PLAIN;
}
