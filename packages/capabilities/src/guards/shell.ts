import { delimiter, join } from "node:path";
import { getShellConfig, SHELL_COMMAND_ENV_VAR } from "@earendil-works/pi-coding-agent";
import type { Frame } from "../frame/frame.ts";
import { guards } from "./capability.ts";
import { shellPathOf } from "./shell-path.ts";

export interface ShellLaunch {
  /** The program and its arguments. */
  argv: string[];
  env: NodeJS.ProcessEnv;
  cwd: string;
}

/** How to run a command as pi's bash tool would: in the user's shell, and in the sandbox if that is on. */
export async function launchOf(frame: Frame, given: string): Promise<ShellLaunch> {
  const { shellCommandPrefix } = frame.pi.getSettings();
  const { sandbox } = await frame.use(guards);
  const command = await sandbox.wrap(shellCommandPrefix ? `${shellCommandPrefix}\n${given}` : given);
  const { shell, args, commandTransport } = getShellConfig(shellPathOf(frame));
  const { cwd } = frame.context;
  const env = { ...process.env, PATH: `${join(frame.agentDir, "bin")}${delimiter}${process.env.PATH}` };
  return commandTransport === "env"
    ? { argv: [shell, ...args], env: { ...env, [SHELL_COMMAND_ENV_VAR]: command }, cwd }
    : { argv: [shell, "-c", command], env, cwd };
}
