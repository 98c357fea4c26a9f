import type { TerminalOpened } from "@pi-workbench/agent-host/protocol";
import { isBusy, type LiveSession } from "@pi-workbench/runtime-registry/types";
import { Button, CodeBlock, Dialog } from "@pi-workbench/ui-kit";
import {
  AppWindow,
  GitFork,
  PanelsTopLeft,
  Plug,
  RefreshCw,
  Square,
  SquareTerminal,
  SquareX,
  Unplug,
} from "lucide-react";
import type { Command } from "../commands/command.ts";
import { client, warmUp } from "../connection/host.ts";
import { words } from "../language/words.ts";
import type { SessionModel } from "../session/session-model.ts";
import { openSession } from "../shell/navigation.ts";
import { attempt, closeDialog, showDialog, showToast } from "../shell/overlays.tsx";
import { terminalOf, useTerminals } from "./live.ts";

function confirm(title: string, description: string, label: string, act: () => unknown): void {
  const agree = (): void => {
    closeDialog();
    attempt(act());
  };
  showDialog(
    <Dialog title={title} description={description} onClose={closeDialog}>
      <div className="pw-runtime-actions">
        <Button onClick={closeDialog}>{words().terminals.cancel}</Button>
        <Button variant="primary" onClick={agree}>
          {label}
        </Button>
      </div>
    </Dialog>,
  );
}

function showIfNotOpened({ opened, command }: TerminalOpened): void {
  const w = words().terminals;
  if (opened) return;
  showDialog(
    <Dialog title={w.runThis} description={w.noTerminal} wide onClose={closeDialog}>
      <CodeBlock code={command} language="sh" />
    </Dialog>,
  );
}

async function continueHere(session: string, stop: boolean): Promise<void> {
  const request = new AbortController();
  const current = (): AbortController | undefined => useTerminals.getState().takeOvers[session];
  const show = (value: AbortController | undefined): void =>
    useTerminals.setState(({ takeOvers }) => ({ takeOvers: { ...takeOvers, [session]: value } }));
  current()?.abort();
  show(request);
  warmUp();
  await client
    .call("session.continueHere", { session, stop }, request.signal)
    .finally(() => current() === request && show(undefined));
}

const attach = async ({ pid, sessionPath }: LiveSession): Promise<void> =>
  showIfNotOpened(await client.call("terminals.attach", { pid, sessionPath }));

const offered = (commands: (Command | false | undefined)[]): Command[] => commands.flatMap((command) => command || []);

/** What can be done about the terminal or pane that has a session, the likeliest first. */
export function holderCommands(session: string, live: LiveSession): Command[] {
  const w = words().terminals;
  const { pid, sessionPath, source, location, activity, pane } = live;
  const isDead = location === "pane-dead";
  const isReachable = source === "extension";
  const waiting = useTerminals.getState().takeOvers[session];
  const attaching = pane && { title: w.attach, icon: <Plug />, run: () => attach(live) };
  const close = (): Promise<void> => client.call("terminals.close", { pid, sessionPath });
  return offered([
    activity === "waiting" && attaching,
    isDead && { title: w.rebuild, icon: <RefreshCw />, run: () => client.call("session.openInPane", { session }) },
    waiting && { title: w.cancel, run: () => waiting.abort() },
    isReachable && !waiting && { title: w.continueHere, icon: <AppWindow />, run: () => continueHere(session, false) },
    isReachable &&
      isBusy(activity) && { title: w.stopAndContinue, icon: <Square />, run: () => continueHere(session, true) },
    source === "guess" && {
      title: w.continueHere,
      icon: <AppWindow />,
      run: () => confirm(w.continueHere, w.confirmGuess, w.continueHere, () => continueHere(session, false)),
    },
    !isReachable &&
      !isDead &&
      live.saved && {
        title: w.fork,
        icon: <GitFork />,
        run: async () => openSession(await client.call("session.clone", { session })),
      },
    activity !== "waiting" && attaching,
    location === "pane-attached" &&
      pane && {
        title: w.detach,
        icon: <Unplug />,
        run: () => client.call("terminals.detach", { pid, sessionPath }),
      },
    source !== "guess" &&
      source !== "lease" && {
        title: w.close,
        icon: <SquareX />,
        run: () => confirm(w.closeTitle, isDead ? w.closeDeadWarning : w.closeWarning, w.closeConfirm, close),
      },
  ]);
}

export function terminalCommands({ session, state }: SessionModel): Command[] {
  const w = words().terminals;
  const { live, hasPanes } = useTerminals.getState();
  const holder = state && terminalOf(live, state);
  if (holder) return holderCommands(session, holder);
  if (!state?.path) return [];
  return offered([
    {
      title: w.openInTerminal,
      icon: <SquareTerminal />,
      run: () => client.call("session.openInTerminal", { session }).then(showIfNotOpened),
    },
    hasPanes && {
      title: w.openInPane,
      icon: <PanelsTopLeft />,
      run: () => client.call("session.openInPane", { session }),
    },
  ]);
}

export function extensionCommands(): Command[] {
  const w = words().terminals;
  const { extension } = useTerminals.getState();
  const say = (message: string) => (): void => showToast({ level: "info", message });
  return offered([
    extension !== "installed" && {
      title: extension === "missing" ? w.install : w.update,
      icon: <SquareTerminal />,
      run: () => client.call("terminals.installExtension", {}).then(say(w.installed)),
    },
    extension !== "missing" && {
      title: w.remove,
      icon: <SquareX />,
      run: () => client.call("terminals.removeExtension", {}).then(say(w.removed)),
    },
  ]);
}
