import type { Argument } from "./globs.ts";
import { unproven } from "./unproven.ts";

/**
 * The options known to be harmless; all others are refused, abbreviations too. None of them names a file.
 * Short ones are letters, and long ones are separated by spaces.
 */
export interface Options {
  flags?: string;
  /** Take a value, attached or as the next word. */
  valued?: string;
  /** Take the rest of their word, and never the next. */
  attached?: string;
  /** May have `=value`. */
  long?: string;
  longValued?: string;
}

export interface Parsed {
  operands: Argument[];
  /** Each option, without dashes, and its value. */
  given: [name: string, value?: string][];
  /** Option words after the first operand. BSD programs take them for files. */
  late: Argument[];
}

/** What a command that only reads would read. */
export interface Reads {
  names?: Argument[];
  contents?: Argument[];
  /** Given a folder, the program would follow the links in it. */
  filesOnly?: boolean;
  /** The folder that git runs in, against which the paths resolve. */
  git?: { folder: string; entersSubmodules: boolean };
}

/** Says what a program would read with these arguments, or throws `Unproven`. */
export type Reader = (args: Argument[]) => Reads;

export const DIGITS = "0123456789";
const fixed = (value: string): Argument => ({ value, matches: [] });
export const orHere = (paths: Argument[]): Argument[] => (paths.length > 0 ? paths : [fixed(".")]);
export const listed = (list: string | undefined, name: string): boolean => list?.split(/\s+/).includes(name) ?? false;
export const has = ({ given }: Parsed, names: string): boolean => given.some(([name]) => listed(names, name));
export const refuseOption = (option: string): never => unproven(`the option ${option} is not known to be read-only`);

/** For an argument that is not a path: a glob there would shift the ones after it. */
export function textOf(argument: Argument | undefined): string {
  if (!argument) unproven("an argument is missing");
  return argument.matches.length === 0 ? argument.value : unproven(`${argument.value} needs quoting`);
}

function optionsIn(word: string, options: Options, nextWord: () => string): Parsed["given"] {
  if (word.startsWith("--")) {
    const [name = "", ...value] = word.slice(2).split("=");
    if (listed(options.longValued, name)) return [[name, value.length > 0 ? value.join("=") : nextWord()]];
    return listed(options.long, name) ? [[name]] : refuseOption(`--${name}`);
  }
  const given: Parsed["given"] = [];
  for (let at = 1; at < word.length; at++) {
    const letter = word.charAt(at);
    if (options.valued?.includes(letter)) return [...given, [letter, word.slice(at + 1) || nextWord()]];
    if (options.attached?.includes(letter)) return [...given, [letter]];
    given.push(options.flags?.includes(letter) ? [letter] : refuseOption(`-${letter}`));
  }
  return given;
}

export function parseOptions(args: Argument[], options: Options): Parsed {
  const parsed: Parsed = { operands: [], given: [], late: [] };
  const rest = args.values();
  const take = (argument: Argument | undefined): string => {
    if (argument && parsed.operands.length > 0) parsed.late.push(argument);
    return textOf(argument);
  };
  for (const argument of rest) {
    if (!/^-./s.test(argument.value)) parsed.operands.push(argument);
    else if (take(argument) === "--") parsed.operands.push(...rest);
    else parsed.given.push(...optionsIn(argument.value, options, () => take(rest.next().value)));
  }
  return parsed;
}
