import { Banner, Button } from "@pi-workbench/ui-kit";
import { Server } from "lucide-react";
import { type ReactElement, type ReactNode, useEffect, useState } from "react";
import type { MachineState } from "../../shared/machines-table.ts";
import { asMenuAction } from "../commands/command.ts";
import { client, useHost } from "../connection/host.ts";
import { clientOn, useHosts } from "../connection/hosts.ts";
import { HERE } from "../connection/names.ts";
import { useNavigation } from "../shell/navigation.ts";
import { usePreferences } from "../shell/preferences.ts";
import { remedies } from "./commands.tsx";
import { useMachine } from "./machines.ts";
import { words } from "./words.ts";

/** When what is shown of an offline machine, or of one of its sessions, was last current. */
function useAsOf(machine: string, session?: string): string | undefined {
  const info = useHosts((hosts) => hosts[machine]?.info);
  const language = usePreferences((preferences) => preferences.language);
  const [time, setTime] = useState<number | null>(null);
  useEffect(() => {
    if (info?.offline) (session ? client : clientOn(machine)).call("offline.asOf", { session }).then(setTime, () => {});
  }, [info, machine, session]);
  if (!info?.offline || time === null) return undefined;
  const isToday = new Date(time).toDateString() === new Date().toDateString();
  return new Date(time).toLocaleString(language, { dateStyle: isToday ? undefined : "medium", timeStyle: "short" });
}

export function LinkLabel({ machine: { id, link } }: { machine: MachineState }): ReactElement {
  const w = words();
  const asOf = useAsOf(id);
  const detail = link.state === "installing" ? `${Math.round(link.fraction * 100)}%` : asOf;
  return (
    <span className="pw-hint pw-truncate" title={asOf && w.asOf(asOf)}>
      {[w.states[link.state], detail].filter(Boolean).join(" · ")}
    </span>
  );
}

export function Remedies({ machine }: { machine: MachineState }): ReactNode {
  return remedies(machine)
    .map(asMenuAction)
    .map(({ title, run }) => (
      <Button key={title} onClick={run}>
        {title}
      </Button>
    ));
}

/** For a screen that shows another machine while that is offline. */
export function OfflineBanner({ id }: { id: string }): ReactElement {
  const w = words();
  const machine = useMachine(id);
  const session = useNavigation(({ route }) => (route.view === "session" ? route.session : undefined));
  const asOf = useAsOf(id, session);
  if (!machine) return <Banner level="warning">{w.unknown}</Banner>;
  const why = machine.link.state === "offline" && w.failures[machine.link.failure];
  return (
    <Banner level="warning" title={w.isOffline(machine.name)} action={<Remedies machine={machine} />}>
      {[why, w.runsGoOn, asOf && w.asOf(asOf)].filter(Boolean).join(" ")}
    </Banner>
  );
}

export function MachineBadge(): ReactNode {
  const id = useHost((host) => host.machine);
  const machine = useMachine(id);
  return (
    id !== HERE && (
      <span className="app-machine-badge" title={machine?.address}>
        <Server />
        <span className="pw-truncate">{machine?.name}</span>
      </span>
    )
  );
}
