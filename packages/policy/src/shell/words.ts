import { homedir } from "node:os";
import type { Word, WordPart } from "unbash";
import { unproven } from "./unproven.ts";

export interface ShellWord {
  /** What the program receives, unless the word is a glob that matches something. */
  value: string;
  /** For a glob, the literal text around its wildcards. */
  pieces?: string[];
}

const MAX_BRACE_WORDS = 256;
const PLAIN_BRACES = /^\{[\w./*-]*(,[\w./*-]*)+\}$/;
const PLAIN_WILDCARD = /^([*?]|\[[!^]?[\w.-]+\])$/;

/** Each stands for one word that braces could produce, cut at its wildcards. */
type Choice = { value: string; pieces: string[] };
const literal = (value: string): Choice[] => [{ value, pieces: [value] }];

/** Refuses unquoted text that bash might expand although the parser took it literally. */
function checkUnquoted(text: string, word: Word): void {
  const bare = text.replaceAll(/\\./gs, "_");
  const braces =
    bare.includes("{") && /,|\.\./.test(word.text.slice(word.text.indexOf("{"), word.text.lastIndexOf("}")));
  const bracket = bare.includes("[") && word.text.includes("]");
  if (braces || bracket || /[`*?]|\$.|[=:]~|\\$/s.test(bare)) unproven(`${word.text} needs quoting`);
}

function choicesFor(part: WordPart, word: Word): Choice[] {
  if (part.type === "Literal") {
    checkUnquoted(part.text, word);
    return literal(part.value);
  }
  if (part.type === "SingleQuoted") return literal(part.value);
  if (part.type === "DoubleQuoted" && part.parts.every((child) => child.type === "Literal")) {
    return literal(part.parts.map(({ value }) => value).join(""));
  }
  if (part.type === "Glob" && PLAIN_WILDCARD.test(part.text)) return [{ value: part.text, pieces: ["", ""] }];
  if (part.type === "BraceExpansion" && PLAIN_BRACES.test(part.text) && !/[~$]/.test(word.text)) {
    const values = part.text.slice(1, -1).split(",");
    return values.map((value) => ({ value, pieces: value.split("*") }));
  }
  return unproven(`${part.text} is a substitution or an expansion`);
}

function joined(left: Choice, right: Choice): Choice {
  const seam = `${left.pieces.at(-1)}${right.pieces[0]}`;
  return { value: left.value + right.value, pieces: [...left.pieces.slice(0, -1), seam, ...right.pieces.slice(1)] };
}

/** The words that bash makes of one, short of matching globs. */
export function expandWord(word: Word): ShellWord[] {
  const { text, value, pos, end } = word;
  if (text.includes("\\\n")) unproven(`${text} is split across lines`);
  if (/^~[^/]/.test(text)) unproven(`${text} is an expansion`);
  const parts = word.parts ?? [{ type: "Literal", text, value, pos, end }];

  let choices = literal("");
  for (const part of parts) {
    const next = choicesFor(part, word);
    choices = choices.flatMap((left) => next.map((right) => joined(left, right)));
    if (choices.length > MAX_BRACE_WORDS) unproven(`${text} expands to more than ${MAX_BRACE_WORDS} words`);
  }
  if (choices.length > 1 && choices.some((choice) => choice.value === "")) unproven(`${text} has an empty choice`);

  const atHome = (start: string): string => (text.startsWith("~") ? homedir() + start.slice(1) : start);
  return choices.map(({ value, pieces: [first = "", ...rest] }) => ({
    value: atHome(value),
    ...(rest.length > 0 && { pieces: [atHome(first), ...rest] }),
  }));
}
