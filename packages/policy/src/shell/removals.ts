import { basename, isAbsolute, resolve } from "node:path";
import type { AndOr, Command, ParsedScript, Redirect, Word } from "unbash";
import { contains } from "../scope/real-paths.ts";
import { from, matchGlob } from "./globs.ts";
import { whyUnproven } from "./unproven.ts";
import { expandWord, type ShellWord } from "./words.ts";

export interface FileEffects {
  /** What each recognisable `rm` would remove, as absolute paths that need not exist. */
  removed: string[];
  /** The operands of an `rm` that are only known once it runs, as written. */
  unresolved: string[];
  /** Every operand and redirection that could name a file: those that appear were made by this command. */
  named: string[];
}

/** Where the shell may be. `undefined` stands for a folder that is not known. */
type Folders = (string | undefined)[];

const REMOVERS = new Set(["rm", "unlink"]);
const SHELLS = new Set(["sh", "bash", "zsh", "dash", "ksh", "eval", "trap"]);
const PREFIXES = new Set("sudo doas env command builtin exec nohup nice time timeout stdbuf setsid busybox".split(" "));
/** These give `rm` operands of their own. */
const FEEDERS = new Set(["xargs", "find", "fd", "parallel"]);
const MENTION = /\b(rm|unlink)\b/;
const MAX_FOLDERS = 16;

const programOf = ({ value }: Word): string => basename(value);

function known(word: Word): ShellWord[] | undefined {
  try {
    return expandWord(word);
  } catch (error) {
    return void whyUnproven(error);
  }
}

class Walk {
  readonly effects: FileEffects = { removed: [], unresolved: [], named: [] };
  readonly #moves: { sources: string[]; destination: string }[] = [];
  readonly #parse: (source: string) => ParsedScript;
  #folders: Folders;

  constructor(parse: (source: string) => ParsedScript, cwd: string) {
    this.#parse = parse;
    this.#folders = [cwd];
  }

  async script(source: string): Promise<void> {
    // As JSON, the parser's lazy parts become plain fields.
    const script: ParsedScript = JSON.parse(JSON.stringify(this.#parse(source)));
    if (script.errors?.length && MENTION.test(source)) this.effects.unresolved.push(source);
    await this.#node(script.commands);
  }

  async #node(node: unknown): Promise<void> {
    if (typeof node !== "object" || node === null) return;
    const { type } = node as { type?: string };
    if (type === "AndOr") return this.#chain(node as AndOr);
    for (const child of Object.values(node)) await this.#node(child);
    if (type === "Redirect") await this.#name((node as Redirect).target);
    if (type !== "Command") return;
    const entered = await this.#command(node as Command);
    if (entered) this.#addFolders(entered);
  }

  /** A `cd` may fail, so only what follows it by `&&` is sure of its folder. */
  async #chain({ commands, operators }: AndOr): Promise<void> {
    const passed: Folders = [];
    for (const [index, node] of commands.entries()) {
      const certain =
        node.type === "Command" && node.name?.value === "cd" && !operators.slice(0, index + 1).includes("||");
      passed.push(...this.#folders);
      if (certain) {
        await this.#node(node.suffix);
        this.#folders = (await this.#command(node)) ?? this.#folders;
      } else await this.#node(node);
      if (operators[index] === "||") this.#addFolders(passed);
    }
    this.#addFolders(passed);
  }

  #addFolders(more: Folders): void {
    const all = [...new Set([...this.#folders, ...more])];
    this.#folders = all.length > MAX_FOLDERS ? [undefined] : all;
  }

  async #paths(word: Word): Promise<string[] | undefined> {
    const expanded = known(word);
    if (!expanded) return undefined;
    const paths: string[] = [];
    for (const each of expanded) {
      for (const folder of isAbsolute(each.value) ? ["/"] : this.#folders) {
        const glob = folder && (await matchGlob(each, folder).catch((error) => void whyUnproven(error)));
        if (!folder || !glob) return undefined;
        for (const path of [glob.value, ...glob.matches]) if (path) paths.push(from(folder, path));
      }
    }
    return paths;
  }

  async #name(word: Word | undefined): Promise<void> {
    if (word && !word.parts?.some(({ type }) => type === "Glob"))
      this.effects.named.push(...((await this.#paths(word)) ?? []));
  }

  /** Gives the folders that a `cd` leads to. */
  async #command({ name, suffix }: Command): Promise<Folders | undefined> {
    if (!name) return undefined;
    const all = [name, ...suffix.filter((item) => item.type === "Word")];
    const first = programOf(name);
    const wraps = PREFIXES.has(first) || FEEDERS.has(first);
    const runs = (word: Word): boolean => [REMOVERS, SHELLS].some((names) => names.has(programOf(word)));
    const at = wraps ? Math.max(0, all.findIndex(runs)) : 0;
    const [head = name, ...args] = all.slice(at);
    const program = programOf(head);
    const end = args.findIndex(({ value }) => value === "--");
    const operands = args.filter(({ value }, i) => (end >= 0 && i > end) || !/^-./.test(value));
    const text = all.map((word) => word.text).join(" ");

    if (program === "cd" || program === "pushd")
      return (operands[0]?.value !== "-" && operands[0] && (await this.#paths(operands[0]))) || [undefined];
    if (all.slice(0, at).some((word) => FEEDERS.has(programOf(word)) || /^(-C|-D|--chdir)/.test(word.value))) {
      if (MENTION.test(text)) this.effects.unresolved.push(text);
    } else if (REMOVERS.has(program)) await this.#remove(operands);
    else if (SHELLS.has(program)) {
      const fed = suffix.flatMap((item) =>
        item.type === "HereDoc" ? [item.body.text] : item.type === "HereString" ? [item.target?.value ?? ""] : [],
      );
      const values = operands.map(({ value }) => value);
      for (const source of [...(program === "eval" ? [values.join(" ")] : values), ...fed])
        if (MENTION.test(source)) await this.script(source);
    } else if (program === "mv" || program === "ln") await this.#move(operands);
    else for (const operand of operands) await this.#name(operand);
    return undefined;
  }

  async #move(operands: Word[]): Promise<void> {
    const paths = await Promise.all(operands.map(async (word) => (await this.#paths(word)) ?? []));
    for (const destination of paths.pop() ?? []) {
      this.effects.named.push(destination);
      this.#moves.push({ sources: paths.flat(), destination: resolve(destination) });
    }
  }

  async #remove(operands: Word[]): Promise<void> {
    for (const operand of operands) {
      const paths = await this.#paths(operand);
      if (!paths) this.effects.unresolved.push(operand.text);
      for (const path of paths ?? []) {
        this.effects.removed.push(path);
        // What an earlier step of this command puts there is not there yet.
        for (const { sources, destination } of this.#moves)
          if (contains(resolve(path), destination) || contains(destination, resolve(path)))
            this.effects.removed.push(...sources);
      }
    }
  }
}

/** What a bash command, run in `cwd` now, would remove with `rm`, and which paths it names. It is not run. */
export async function fileEffectsOf(command: string, cwd: string): Promise<FileEffects> {
  const walk = new Walk((await import("unbash")).parse, cwd);
  await walk.script(command);
  return walk.effects;
}
