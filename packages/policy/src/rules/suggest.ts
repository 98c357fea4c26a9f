import { basename } from "node:path";
import type { Step } from "../shell/analyse.ts";
import { readingSubcommand } from "../shell/git.ts";
import { listed } from "../shell/options.ts";
import type { Rule } from "../types/rule.ts";
import { type Action, admits, exceedsReading, fixedWords } from "./match.ts";

/** These destroy, reach other machines, change the shell, or run whatever their arguments say. */
const EXACT_ONLY = `rm rmdir unlink shred dd mv cp ln install tee touch mkdir truncate chmod chown chgrp kill pkill killall
  tar zip unzip patch rsync scp sftp ssh curl wget nc socat sudo doas su pkexec chroot mount umount systemctl launchctl
  crontab at sh bash zsh dash ksh fish pwsh powershell cmd wsl busybox eval exec source . command builtin env xargs parallel
  nohup nice ionice setsid stdbuf timeout time watch flock strace script tmux screen open xdg-open export set unset
  declare alias trap hash read pushd popd node tsx ts-node python perl ruby php lua awk gawk osascript rimraf cross-env
  docker podman kubectl terraform aws gcloud az gh psql mysql sqlite`;
const EXACT_ONLY_SUBCOMMANDS = `push reset clean checkout restore rebase rm config bisect submodule filter-branch stash worktree
  reflog update-ref gc prune difftool mergetool clone fetch pull publish unpublish eval delete destroy remove uninstall`;
/** What follows one of these is the real command. */
const RUNNER =
  /^(npx|bunx|pnpx|uvx|(npm|pnpm|yarn|bun) (exec|dlx|x)|(uv|poetry|pipenv|pipx|conda) run|bundle exec|python[\d.]* -m)$/;
const SCRIPT_RUNNER = /^(npm|pnpm|yarn|bun|deno) (run|run-script|task)$/;
/** These do one job, whatever their arguments. */
const SINGLE_PURPOSE =
  "tsc vitest jest mocha eslint prettier pytest unittest mypy pyright black flake8 rspec rubocop phpunit ctest";
const SUBCOMMAND = /^[a-z][\w:-]*$/i;

/** The leading words that say what a command does, if it is wise to allow it with any others. */
function prefixOf(words: string[]): string[] | undefined {
  const [program = "", subcommand = "", script = ""] = words;
  const name = basename(program)
    .toLowerCase()
    .replace(/\.(exe|cmd)$/, "");
  const runner = [name, `${name} ${subcommand}`].findIndex((start) => RUNNER.test(start)) + 1;
  if (runner > 0) {
    const rest = prefixOf(words.slice(runner));
    return rest && [...words.slice(0, runner), ...rest];
  }
  if (program.startsWith("-") || listed(EXACT_ONLY, name.replace(/(?<=\w)[\d.]+$/, ""))) return undefined;
  if (listed(SINGLE_PURPOSE, name)) return [program];
  if (SCRIPT_RUNNER.test(`${name} ${subcommand}`)) return SUBCOMMAND.test(script) ? words.slice(0, 3) : undefined;
  const harmless = SUBCOMMAND.test(subcommand) && !listed(EXACT_ONLY_SUBCOMMANDS, subcommand);
  return harmless && !listed("sh bash node python", subcommand) ? [program, subcommand] : undefined;
}

function readerPrefix([program = "", ...args]: string[]): string[] | undefined {
  if (program !== "git") return [program];
  const subcommand = readingSubcommand(args);
  return subcommand ? [program, ...subcommand.split(" ")] : undefined;
}

function prefixRule(step: Step): Rule | undefined {
  if (exceedsReading(step) || step.inputs.length > 0) return undefined;
  const prefix = (step.effect === "read-only" ? readerPrefix : prefixOf)(fixedWords(step));
  const { environment, redirections } = step;
  return (
    prefix && { kind: "prefix", words: [...environment, ...prefix], ...(redirections.length > 0 && { redirections }) }
  );
}

/** Rules that, added to those `held`, would admit the action from now on. Empty where no rule can. */
export function suggestRules(action: Action, held: Rule[] = []): Rule[] {
  switch (action.kind) {
    case "read":
      return [];
    case "change":
      return action.inProject ? [{ kind: "files" }] : [];
    case "tool":
      return [{ kind: "tool", name: action.name }];
    case "command": {
      const { shell, command, analysis } = action;
      const rules = analysis.steps
        .filter((step) => !admits(held, { ...action, analysis: { ...analysis, steps: [step] } }))
        .map(prefixRule);
      if (rules.length === 0 || !rules.every((rule) => rule !== undefined)) return [{ kind: "exact", shell, command }];
      return [...new Map(rules.map((rule) => [JSON.stringify(rule), rule])).values()];
    }
  }
}
