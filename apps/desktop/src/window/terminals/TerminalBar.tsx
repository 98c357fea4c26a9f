import type { LiveSession } from "@pi-workbench/runtime-registry/types";
import { Button, RuntimeBar } from "@pi-workbench/ui-kit";
import type { ReactNode } from "react";
import { asMenuAction } from "../commands/command.ts";
import { useHost } from "../connection/host.ts";
import { words } from "../language/words.ts";
import type { SessionModel } from "../session/session-model.ts";
import { extensionCommands, holderCommands } from "./commands.tsx";
import { marksOf, useTakeOvers, useTerminalOf } from "./live.ts";

function noteOn({ source, activity, waitingFor }: LiveSession): string {
  const w = words().terminals;
  if (source === "extension") return activity === "waiting" ? w.asks(waitingFor ?? "") : w.connected;
  if (source === "pane") return w.dead;
  return source === "guess" ? w.guess : w.unreachable;
}

export function TerminalBar({ model }: { model: SessionModel }): ReactNode {
  const live = useTerminalOf(model);
  const isTakingOver = useTakeOvers((takeOvers) => takeOvers[model.session] !== undefined);
  const isInstalled = useHost(({ terminals }) => terminals.extension === "installed");
  const hostName = useHost(({ terminals }) => terminals.machine);
  if (!live) return null;
  const wantsExtension = !isInstalled && (live.source === "guess" || live.source === "record");
  const commands = [...(wantsExtension ? extensionCommands().slice(0, 1) : []), ...holderCommands(model.session, live)];
  return (
    <RuntimeBar
      {...marksOf(live, hostName)}
      detail={[live.pane?.session ?? live.tty, `pid ${live.pid}`].filter(Boolean).join(" · ")}
      note={isTakingOver ? words().terminals.takingOver : noteOn(live)}
    >
      {commands.map(asMenuAction).map(({ title, icon, run }) => (
        <Button key={title} onClick={run}>
          {icon}
          {title}
        </Button>
      ))}
    </RuntimeBar>
  );
}
