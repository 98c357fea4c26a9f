import { type AnsiStyle, PLAIN, restyle } from "./style.ts";

export interface Run {
  text: string;
  style: AnsiStyle;
}

const CONTROL_SEQUENCE = String.raw`\x1b\[([0-?]{0,256})[ -/]*([@-~]|$)`;
const STRING_SEQUENCE = String.raw`\x1b[\]P^_X][^\x07\x1b\n]*(?:\x07|\x1b\\)?`;
const SHORT_SEQUENCE = String.raw`\x1b[ -/]*[0-~]?`;
const CONTROL_CHARACTER = String.raw`[\x00-\x08\x0b-\x1f\x7f]`;
const NOT_TEXT = new RegExp([CONTROL_SEQUENCE, STRING_SEQUENCE, SHORT_SEQUENCE, CONTROL_CHARACTER].join("|"), "g");

/** Text as a terminal leaves it, where the cursor can go back to the start of the last line. */
class Screen {
  readonly #done: Run[] = [];
  /** The last line, left of the cursor. */
  #left: Run[] = [];
  /** The last line from the cursor on, in reverse. */
  #right: Run[] = [];

  write(text: string, style: AnsiStyle): void {
    const [firstBreak, lastLine] = [text.indexOf("\n"), text.lastIndexOf("\n") + 1];
    if (firstBreak >= 0) {
      this.#overwrite(text.slice(0, firstBreak), style);
      this.finish();
      this.#keep({ text: text.slice(firstBreak, lastLine), style });
    }
    this.#overwrite(text.slice(lastLine), style);
  }

  toLineStart(): void {
    for (const run of this.#left.reverse()) this.#right.push(run);
    this.#left = [];
  }

  erase(parameter: string): void {
    if (parameter !== "1") this.#right = [];
    if (parameter === "1" || parameter === "2") this.#left = [];
  }

  finish(): Run[] {
    this.toLineStart();
    for (const run of this.#right.reverse()) this.#keep(run);
    this.#right = [];
    return this.#done;
  }

  #overwrite(text: string, style: AnsiStyle): void {
    if (text) this.#left.push({ text, style });
    for (let length = text.length; length > 0; ) {
      const covered = this.#right.pop();
      if (!covered) return;
      const rest = covered.text.slice(length).replace(/^\p{Surrogate}/u, "");
      if (rest) this.#right.push({ ...covered, text: rest });
      length -= covered.text.length;
    }
  }

  #keep(run: Run): void {
    const last = this.#done.at(-1);
    if (last?.style === run.style) last.text += run.text;
    else this.#done.push(run);
  }
}

/** Cuts terminal output into stretches of one style. Escapes other than styles and line rewrites are dropped. */
export function ansiRuns(text: string): Run[] {
  const screen = new Screen();
  let style = PLAIN;
  let from = 0;
  for (const { 0: control, 1: parameters = "", 2: command, index } of text.matchAll(NOT_TEXT)) {
    screen.write(text.slice(from, index), style);
    from = index + control.length;
    if (command === "m" && !/^[<-?]/.test(parameters)) style = restyle(style, parameters);
    else if (command === "K") screen.erase(parameters);
    else if (control === "\r" || (command === "G" && Number(parameters) <= 1)) screen.toLineStart();
  }
  screen.write(text.slice(from), style);
  return screen.finish();
}

/** What `AnsiText` shows, without the styles: for copying, searching and counting lines. */
export function plainText(text: string): string {
  return ansiRuns(text)
    .map((run) => run.text)
    .join("");
}
