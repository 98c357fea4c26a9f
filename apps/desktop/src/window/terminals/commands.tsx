import type { TerminalOpened } from "@pi-workbench/agent-host/protocol";
import { isBusy, type LiveSession } from "@pi-workbench/runtime-registry/types";
import { CodeBlock, Dialog } from "@pi-workbench/ui-kit";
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
import { client, useHost, warmUp } from "../connection/host.ts";
import { clientOn } from "../connection/hosts.ts";
import { HERE, machineOf } from "../connection/names.ts";
import { words } from "../language/words.ts";
import type { SessionModel } from "../session/session-model.ts";
import { nameBeside, showSession } from "../shell/navigation.ts";
import { askToConfirm, attempt, closeDialog, showDialog, showToast } from "../shell/overlays.tsx";
import { showTerminal } from "../terminal/chosen-terminal.ts";
import { terminalOf, useTakeOvers } from "./live.ts";

/** Another machine's terminal opens in the panel, since nobody sits at that machine's screen. */
async function openTerminal(
  session: string,
  open: (how: { commandOnly: boolean }) => Promise<TerminalOpened>,
): Promise<void> {
  const w = words().terminals;
  const commandOnly = machineOf(session) !== HERE;
  const { opened, command } = await open({ commandOnly });
  if (opened) return;
  if (commandOnly)
    return showTerminal(
      await client.call("pty.open", { session, run: { title: "pi", command: `unset TMUX; ${command}` } }),
    );
  showDialog(
    <Dialog title={w.runThis} description={w.noTerminal} wide onClose={closeDialog}>
      <CodeBlock code={command} language="sh" />
    </Dialog>,
  );
}

async function continueHere(session: string, stop: boolean): Promise<void> {
  const request = new AbortController();
  const current = (): AbortController | undefined => useTakeOvers.getState()[session];
  const show = (value: AbortController | undefined): void => useTakeOvers.setState({ [session]: value });
  current()?.abort();
  show(request);
  warmUp();
  await client
    .call("session.continueHere", { session, stop }, request.signal)
    .finally(() => current() === request && show(undefined));
}

const offered = (commands: (Command | false | undefined)[]): Command[] => commands.flatMap((command) => command || []);

/** What can be done about the terminal or pane that has a session, the likeliest first. */
export function holderCommands(session: string, live: LiveSession): Command[] {
  const w = words().terminals;
  const { pid, sessionPath, source, location, activity, pane } = live;
  const isDead = location === "pane-dead";
  const isReachable = source === "extension";
  const waiting = useTakeOvers.getState()[session];
  const host = clientOn(machineOf(session));
  const attach = (): Promise<void> =>
    openTerminal(session, (how) => host.call("terminals.attach", { pid, sessionPath, ...how }));
  const attaching = pane && { title: w.attach, icon: <Plug />, run: attach };
  const close = (): Promise<void> => host.call("terminals.close", { pid, sessionPath });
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
      run: () =>
        askToConfirm({
          title: w.continueHere,
          description: w.confirmGuess,
          submitLabel: w.continueHere,
          onSubmit: () => attempt(continueHere(session, false)),
        }),
    },
    !isReachable &&
      !isDead &&
      live.saved && {
        title: w.fork,
        icon: <GitFork />,
        run: async () => showSession(nameBeside(session, await client.call("session.clone", { session }))),
      },
    activity !== "waiting" && attaching,
    location === "pane-attached" &&
      pane && {
        title: w.detach,
        icon: <Unplug />,
        run: () => host.call("terminals.detach", { pid, sessionPath }),
      },
    source !== "guess" &&
      source !== "lease" && {
        title: w.close,
        icon: <SquareX />,
        run: () =>
          askToConfirm({
            title: w.closeTitle,
            description: isDead ? w.closeDeadWarning : w.closeWarning,
            submitLabel: w.closeConfirm,
            onSubmit: close,
          }),
      },
  ]);
}

export function terminalCommands({ session, state }: SessionModel): Command[] {
  const w = words().terminals;
  const { live, hasPanes } = useHost.getState().terminals;
  const holder = state && terminalOf(live, state);
  if (holder) return holderCommands(session, holder);
  if (!state?.path) return [];
  return offered([
    {
      title: w.openInTerminal,
      icon: <SquareTerminal />,
      run: () => openTerminal(session, (how) => client.call("session.openInTerminal", { session, ...how })),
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
  const { extension } = useHost.getState().terminals;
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
