import { FolderPicker, type FolderPickerProps } from "@pi-workbench/ui-kit";
import { type ReactElement, useCallback } from "react";
import { currentMachine } from "../connection/host.ts";
import { clientOn, useHosts } from "../connection/hosts.ts";
import { HERE } from "../connection/names.ts";
import { bridge } from "../connection/open-port.ts";
import { startInScratch, startSession } from "../shell/navigation.ts";
import { closeDialog, showDialog } from "../shell/overlays.tsx";

const RECENT_PROJECTS = 5;

export function FolderDialog({
  machine,
  ...props
}: Pick<FolderPickerProps, "onChoose" | "onChooseScratch"> & { machine: string }): ReactElement {
  const host = useHosts((hosts) => hosts[machine]);
  const browse = useCallback((path: string) => clientOn(machine).call("folders.browse", { path }), [machine]);
  const recent = [...new Set(host?.list.sessions.map(({ cwd }) => cwd))].filter(Boolean).slice(0, RECENT_PROJECTS);
  return (
    <FolderPicker
      initialPath={host?.info?.home ?? "~"}
      recent={recent}
      browse={browse}
      pick={machine === HERE && bridge ? (path) => bridge?.request("pickFolder", path) : undefined}
      onClose={closeDialog}
      {...props}
    />
  );
}

export const chooseProjectOn = (machine: string): void =>
  showDialog(
    <FolderDialog
      machine={machine}
      onChoose={(cwd) => startSession(cwd, { machine })}
      onChooseScratch={() => startInScratch(machine)}
    />,
  );

export const chooseProject = (): void => chooseProjectOn(currentMachine());
