import { Download, FolderPlus, Pencil, RefreshCw, Server, Settings, Trash2 } from "lucide-react";
import type { MachineState } from "../../shared/machines-table.ts";
import type { Command } from "../commands/command.ts";
import { localClient } from "../connection/host.ts";
import { chooseProjectOn } from "../setup/FolderDialog.tsx";
import { navigate } from "../shell/navigation.ts";
import { useMachines } from "./machines.ts";
import { words } from "./words.ts";

const dialogs = (): Promise<typeof import("./dialogs.tsx")> => import("./dialogs.tsx");

export const addMachine = async (): Promise<void> => (await dialogs()).askForMachine();

/** What would bring an offline machine back, the likeliest first. */
export function remedies({ id, link, canInstall }: MachineState): Command[] {
  if (link.state !== "offline") return [];
  const w = words();
  const retry = { title: w.connect, icon: <RefreshCw />, run: () => localClient.call("machines.connect", { id }) };
  const install = { title: w.install, icon: <Download />, run: () => localClient.call("machines.install", { id }) };
  return canInstall && ["missing", "mismatch", "noNode", "installFailed"].includes(link.failure)
    ? [install, retry]
    : [retry];
}

function whileOnline({ id, name, link }: MachineState): Command[] {
  if (link.state !== "online") return [];
  const w = words();
  return [
    { title: w.openFolder(name), icon: <FolderPlus />, run: () => chooseProjectOn(id) },
    {
      title: w.settingsOf(name),
      icon: <Settings />,
      run: () => navigate({ view: "settings", section: "accounts", machine: id }),
    },
  ];
}

export function commandsOf(machine: MachineState): Command[] {
  const w = words();
  const { id, link, canInstall } = machine;
  const reinstall = { title: w.reinstall, icon: <Download />, run: () => localClient.call("machines.install", { id }) };
  return [
    ...whileOnline(machine),
    ...remedies(machine),
    ...(link.state === "online" && canInstall ? [reinstall] : []),
    { title: w.rename, icon: <Pencil />, run: async () => (await dialogs()).askForName(machine) },
    { title: w.remove, icon: <Trash2 />, run: async () => (await dialogs()).confirmRemoval(machine) },
  ];
}

export function machineCommands(): Command[] {
  const { machines } = useMachines.getState();
  return [
    { title: words().add, icon: <Server />, run: addMachine },
    ...machines.flatMap(whileOnline),
    ...machines.flatMap((machine) =>
      remedies(machine).map((remedy) => ({ ...remedy, title: `${machine.name}: ${remedy.title}` })),
    ),
  ];
}
