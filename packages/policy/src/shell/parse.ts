import type { Command, PipelineNode, Redirection, Word } from "unbash";
import { unproven } from "./unproven.ts";
import { expandWord, type ShellWord } from "./words.ts";

export interface SimpleCommand {
  /** Leading assignments, as `NAME=value`. */
  environment: string[];
  program: string;
  args: ShellWord[];
  /** Those that touch no file, such as `2>&1` and `2>/dev/null`. */
  redirections: string[];
  /** Files given with `<`. */
  inputs: string[];
}

export interface Pipeline {
  /** What joins it to the pipeline before. */
  after: ";" | "&&" | "||";
  commands: SimpleCommand[];
}

const MAX_LENGTH = 20_000;
const CONTROL_CHARACTER = /[^\P{Cc}\t\n]/u;

function fixedValue(word: Word): string {
  const [only, ...others] = expandWord(word);
  return only && !only.pieces && others.length === 0 ? only.value : unproven(`${word.text} is a pattern`);
}

function addRedirection(command: SimpleCommand, redirection: Redirection): void {
  if (redirection.type !== "Redirect" || !redirection.target) unproven("it has a here-document");
  const { operator, descriptor } = redirection;
  if (descriptor?.type === "FileDescriptorVariable") unproven("a redirection sets a variable");
  const target = fixedValue(redirection.target);
  const text = `${descriptor?.value ?? ""}${operator}${target}`;
  if (operator === ">&" ? /^[12]$/.test(target) : target === "/dev/null") command.redirections.push(text);
  else if (operator === "<") command.inputs.push(target);
  else unproven(`the redirection ${text} writes`);
}

function simpleCommand({ name, prefix, args, redirects }: Command): SimpleCommand {
  const program = name ? fixedValue(name) : unproven("it has an assignment or a redirection with no program");
  if (program.includes("=")) unproven(`${program} is not a known program`);
  const environment = prefix
    .filter((item) => item.type === "Assignment")
    .map(({ name, value, index, append, text }) =>
      value.type === "Word" && !index && !append ? `${name}=${fixedValue(value)}` : unproven(`it sets ${text}`),
    );
  const words = args.flatMap((arg) => (arg.type === "Word" ? expandWord(arg) : unproven(`it sets ${arg.text}`)));
  const command: SimpleCommand = { environment, program, args: words, redirections: [], inputs: [] };
  for (const redirection of redirects) addRedirection(command, redirection);
  return command;
}

function commandsOf(node: PipelineNode): SimpleCommand[] {
  if (node.type === "Command") return [simpleCommand(node)];
  if (node.type === "Pipeline" && node.prefixes.length === 0) return node.commands.flatMap(commandsOf);
  return unproven("it has a loop, a group or another compound command");
}

/** Accepts only pipelines and lists of simple commands whose every word is known before they run. */
export async function parseCommand(source: string): Promise<Pipeline[]> {
  if (source.length > MAX_LENGTH) unproven(`it is longer than ${MAX_LENGTH} characters`);
  if (CONTROL_CHARACTER.test(source)) unproven("it has a control character");
  const { parse } = await import("unbash");
  const script = parse(source);
  const pipelines = script.commands.flatMap(({ command, background }): Pipeline[] => {
    if (background) unproven("it starts a background job");
    if (command.type !== "AndOr") return [{ after: ";", commands: commandsOf(command) }];
    return command.commands.map((node, i) => ({ after: command.operators[i - 1] ?? ";", commands: commandsOf(node) }));
  });
  const [error] = script.errors ?? [];
  if (error) unproven(`it is not valid bash: ${error.message}`);
  return pipelines.length > 0 ? pipelines : unproven("it is empty");
}
