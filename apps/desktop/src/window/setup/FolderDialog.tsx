import { FolderPicker, type FolderPickerProps } from "@pi-workbench/ui-kit";
import type { ReactElement } from "react";
import type { FolderListing } from "../../shared/app-table.ts";
import { client, useHost } from "../connection/host.ts";
import { startInScratch, startSession } from "../shell/navigation.ts";
import { closeDialog, showDialog } from "../shell/overlays.tsx";

const RECENT_PROJECTS = 5;

const browse = (path: string): Promise<FolderListing> => client.call("folders.browse", { path });

export function FolderDialog(props: Pick<FolderPickerProps, "onChoose" | "onChooseScratch">): ReactElement {
  const home = useHost(({ info }) => info?.home ?? "~");
  const sessions = useHost(({ list }) => list.sessions);
  const recent = [...new Set(sessions.map(({ cwd }) => cwd))].filter(Boolean).slice(0, RECENT_PROJECTS);
  return <FolderPicker initialPath={home} recent={recent} browse={browse} onClose={closeDialog} {...props} />;
}

export const chooseProject = (): void =>
  showDialog(<FolderDialog onChoose={(cwd) => startSession(cwd)} onChooseScratch={startInScratch} />);
