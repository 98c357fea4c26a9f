import { resolve } from "node:path";
import { type Command, InvalidArgumentError, Option } from "commander";

const sessions = (): Promise<typeof import("./sessions.ts")> => import("./sessions.ts");

export function count(typed: string): number {
  if (!/^[1-9]\d*$/.test(typed)) throw new InvalidArgumentError("It must be a whole number above 0.");
  return Number(typed);
}

function startOfDay(typed: string, daysLater = 0): number {
  const date = new Date(`${typed}T00:00`);
  if (date.getDate() !== Number(typed.slice(8))) throw new InvalidArgumentError("Write a date as YYYY-MM-DD.");
  return date.setDate(date.getDate() + daysLater);
}

function withFilters(command: Command): Command {
  return command
    .option("--project <folder>", "only this project", (typed) => (/^[a-z]:/i.test(typed) ? typed : resolve(typed)))
    .option("--since <date>", "from this day", (typed) => startOfDay(typed))
    .option("--until <date>", "up to and including this day", (typed) => startOfDay(typed, 1));
}

export function addSessionCommands(program: Command): void {
  const command = (usage: string, description: string): Command => program.command(usage).description(description);
  const withJson = (base: Command): Command => base.option("--json", "print JSON");
  const withVia = (base: Command): Command =>
    withJson(base).option("--via <command>", "ask another machine, as in 'ssh box pi-workbench host --stdio'");

  withVia(command("ls", "list every session, newest first"))
    .option("--limit <count>", "only the newest", count)
    .action(async (options) => (await sessions()).list(options));

  withVia(command("ps", "list the sessions that are open in a window, a terminal or tmux")).action(async (options) =>
    (await import("./ps.ts")).ps(options),
  );

  withFilters(withVia(command("search <query...>", "search names, prompts, replies, commands and paths")))
    .option("--limit <count>", "how many hits", count, 50)
    .addOption(new Option("--role <role>", "only this kind of text").choices(["user", "assistant", "tool", "name"]))
    // A query such as `--force` is text too.
    .allowUnknownOption()
    .action(async (words, options) => (await sessions()).search(words, options));

  withFilters(withJson(command("usage", "tokens and cost by day, model and project"))).action(async (options) =>
    (await sessions()).usage(options),
  );

  command("export <file>", "write a session's active branch to stdout")
    .addOption(new Option("--format <format>").choices(["md", "html", "json"]).default("md"))
    .addOption(new Option("--theme <theme>", "for HTML; by default the reader's own").choices(["light", "dark"]))
    .action(async (file, options) => (await sessions()).exportFile(file, options));

  command("import <file>", "copy a session in among yours, and print its new path")
    .option("--cwd <folder>", "the project it belongs to here")
    .action(async (file, options) => (await sessions()).importFile(file, options));

  withJson(command("doctor <file>", "say what is wrong with a session file; exit 1 if anything is"))
    .option("--repair", "fix it, and keep a backup beside it")
    .action(async (file, options) => (await sessions()).doctor(file, options));
}
