import { spawn } from "node:child_process";
import { once } from "node:events";
import { homedir } from "node:os";
import { basename } from "node:path";
import { ProtocolError } from "@pi-workbench/agent-host/protocol";
import type { TerminalInfo } from "../../shared/workspace-table.ts";
import { shellCommand, type Terminals } from "../terminal/terminals.ts";

const WINDOWED = ["code", "cursor", "zed", "subl", "codium", "idea", "gedit", "kate", "mate", "gvim", "notepad"];

/** An editor that has not failed by now has opened. One that is told to wait stays as long as its window. */
const FAILS_WITHIN_MS = 1000;

function launch(file: string, args: string[]): Promise<boolean> {
  const { ELECTRON_RUN_AS_NODE: _ours, ...env } = process.env;
  const child = spawn(file, args, { cwd: homedir(), env, detached: true, stdio: "ignore" });
  child.unref();
  return once(child, "exit", { signal: AbortSignal.timeout(FAILS_WITHIN_MS) }).then(
    ([code]) => code === 0,
    ({ name }: Error) => name === "AbortError",
  );
}

/** Never the system's default program for the file, which for a script would run it. */
export async function openInEditor(
  terminals: Terminals,
  cwd: string,
  path: string,
  configured?: string,
): Promise<TerminalInfo | null> {
  const chosen = configured || process.env.VISUAL || process.env.EDITOR;
  if (chosen && process.platform !== "win32") {
    const program = shellCommand(basename(path), `${chosen} "$1"`, path);
    if (!chosen.split(/[\s/"']/).some((word) => WINDOWED.includes(word))) return terminals.open(cwd, program);
    if (await launch(program.file, program.args)) return null;
    throw new ProtocolError("failed", `Your editor, \`${chosen}\`, did not start. Change it in Settings.`);
  }
  for (const editor of chosen ? [chosen, ...WINDOWED] : WINDOWED) if (await launch(editor, [path])) return null;
  throw new ProtocolError("not_found", "No editor was found. Name yours in Settings, or in VISUAL or EDITOR.");
}
