import type { AgentSession } from "@earendil-works/pi-coding-agent";
import { ProtocolError } from "../../protocol/errors.ts";
import type { EngineContext } from "../session/engine-session.ts";
import { LIVE_OUTPUT_LENGTH } from "../session/live-events.ts";

const OUTPUT_EVERY_MS = 50;

export interface ShellCommand {
  command: string;
  excludeFromContext: boolean;
}

export function shellCommandIn(text: string): ShellCommand | undefined {
  const [, marks, command = ""] = /^(!!?)(.*)$/s.exec(text.trim()) ?? [];
  return command.trim() ? { command: command.trim(), excludeFromContext: marks === "!!" } : undefined;
}

async function execute(
  session: AgentSession,
  { command, excludeFromContext }: ShellCommand,
  stopped: AbortSignal,
  onChunk: (text: string) => void,
): Promise<boolean> {
  const cwd = session.sessionManager.getCwd();
  const { result, operations } =
    (await session.extensionRunner.emitUserBash({ type: "user_bash", command, excludeFromContext, cwd })) ?? {};
  if (result || stopped.aborted) {
    const cancelled = { output: "", exitCode: undefined, cancelled: true, truncated: false };
    session.recordBashResult(command, result ?? cancelled, { excludeFromContext });
  } else await session.executeBash(command, onChunk, { excludeFromContext, operations });
  return !stopped.aborted;
}

/** Starts a `!` command as pi's terminal does. `save` is called once its result is an entry. */
export function startShell(
  session: AgentSession,
  feed: EngineContext["feed"],
  shell: ShellCommand,
  stopped: AbortSignal,
  save: () => void,
): Promise<void> {
  if (feed.state.shell) throw new ProtocolError("session_busy", "A shell command is already running. Stop it first.");
  const { command } = shell;
  let output = "";
  let timer: NodeJS.Timeout | undefined;
  const show = (): void => {
    timer = undefined;
    feed.emit({ type: "set", fields: { shell: { command, output } } });
  };
  show();
  if (session.isIdle) feed.emit({ type: "set", fields: { run: { phase: "shell", since: Date.now() } } });

  let succeeded = false;
  return execute(session, shell, stopped, (chunk) => {
    output = (output + chunk).slice(-LIVE_OUTPUT_LENGTH);
    timer ??= setTimeout(show, OUTPUT_EVERY_MS);
  })
    .then((finished) => {
      save();
      succeeded = finished;
    })
    .finally(() => {
      clearTimeout(timer);
      feed.emit({ type: "set", fields: { shell: null } });
      if (feed.state.run.phase !== "shell") return;
      feed.emit({ type: "settled", succeeded });
      feed.emit({ type: "set", fields: { run: { phase: "idle" } } });
    });
}
