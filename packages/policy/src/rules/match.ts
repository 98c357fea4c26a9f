import type { CommandAnalysis, Step } from "../shell/analyse.ts";
import { readingSubcommand } from "../shell/git.ts";
import { READERS } from "../shell/programs.ts";
import type { Rule } from "../types/rule.ts";

/** What a tool call would do, as far as modes and rules care. */
export type Action =
  | { kind: "read"; inScope: boolean }
  | { kind: "change"; inProject: boolean }
  | { kind: "command"; shell: "bash" | "powershell"; command: string; analysis: CommandAnalysis }
  | { kind: "tool"; name: string };

/** The words up to the first glob, whose value is not known. */
export function fixedWords({ program, args }: Step): string[] {
  const glob = args.findIndex(({ pieces }) => pieces);
  return [program, ...args.slice(0, glob < 0 ? undefined : glob).map(({ value }) => value)];
}

/** Whoever allows `find` or `cat` means the reading they saw, not `find -delete` or `cat ~/.ssh/id_rsa`. */
export function exceedsReading(step: Step): boolean {
  const reader = step.program === "git" ? readingSubcommand(fixedWords(step).slice(1)) : READERS.has(step.program);
  return Boolean(reader) && step.effect !== "read-only";
}

function admitsStep(rule: Rule, step: Step): boolean {
  if (rule.kind !== "prefix" || step.inputs.length > 0 || exceedsReading(step)) return false;
  const words = [...step.environment, ...fixedWords(step)];
  return (
    rule.words.length > step.environment.length &&
    rule.words.every((word, i) => word === words[i]) &&
    step.redirections.every((redirection) => rule.redirections?.includes(redirection))
  );
}

export function admits(rules: Rule[], action: Action): boolean {
  switch (action.kind) {
    case "read":
      return false;
    case "change":
      return action.inProject && rules.some(({ kind }) => kind === "files");
    case "tool":
      return rules.some((rule) => rule.kind === "tool" && rule.name === action.name);
    case "command": {
      const {
        shell,
        command,
        analysis: { steps },
      } = action;
      if (rules.some((rule) => rule.kind === "exact" && rule.shell === shell && rule.command === command)) return true;
      return steps.length > 0 && steps.every((step) => rules.some((rule) => admitsStep(rule, step)));
    }
  }
}
