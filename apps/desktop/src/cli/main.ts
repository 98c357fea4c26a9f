import { statSync } from "node:fs";
import { join, resolve } from "node:path";
import { Command, InvalidArgumentError } from "commander";
import manifest from "../../package.json" with { type: "json" };
import { addSessionCommands, count } from "./session-commands.ts";
import type { WebOptions } from "./web.ts";

const appFolder = join(import.meta.dirname, "../..");
const reasonFor = (error: unknown): string => (error instanceof Error ? error.message : String(error));

function existingFolder(typed: string): string {
  const folder = resolve(typed);
  if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory()) throw new Error(`There is no folder at ${folder}.`);
  return folder;
}

function portNumber(typed: string): number {
  if (!/^\d+$/.test(typed) || Number(typed) > 65535)
    throw new InvalidArgumentError("A port is a number from 0 to 65535.");
  return Number(typed);
}

function withWindowOptions(command: Command): Command {
  return command
    .argument("[folder]", "open on a new session in this folder", existingFolder)
    .option("--demo", "try it on a throw-away project, with a scripted model")
    .option("--port <number>", "in a browser: the port to listen on, or 0 for any free one", portNumber)
    .option("--no-open", "in a browser: only print the link");
}

// Commands are imported when they run, so that none pays for another's start-up.
async function web(folder: string | undefined, options: WebOptions): Promise<void> {
  await (await import("./web.ts")).runWeb(join(appFolder, "dist/window"), { ...options, folder });
}

async function desktop(folder: string | undefined, options: WebOptions): Promise<void> {
  try {
    process.exitCode = await (await import("./desktop.ts")).runDesktop(appFolder, { ...options, folder });
  } catch (error) {
    console.error(`The desktop app can't start (${reasonFor(error)}), so Pi Workbench runs in your browser.`);
    await web(folder, options);
  }
}

const program = new Command("pi-workbench")
  .description("A workbench for the pi coding agent.")
  .version(manifest.version)
  .enablePositionalOptions();
withWindowOptions(program).action(desktop);
withWindowOptions(program.command("web").description("run in a browser, and print the link")).action(web);
addSessionCommands(program);
program
  .command("host")
  .description("serve this machine's sessions, for as long as they are watched or at work")
  .option("--stdio", "relay standard input and output to the host, starting it detached if need be")
  .option("--idle <seconds>", "how long it stays with nothing to do", count, 120)
  .action(async (options) => (await import("./host.ts")).host(options));

// The reader has what it wanted, as in `pi-workbench ls | head`.
process.stdout.on("error", (error: NodeJS.ErrnoException) => process.exit(error.code === "EPIPE" ? 0 : 1));

try {
  await program.parseAsync();
} catch (error) {
  console.error(reasonFor(error));
  process.exitCode = 1;
}
