import { FolderPicker } from "@pi-workbench/ui-kit";
import type { ReactElement } from "react";
import type { FolderListing } from "../../shared/app-table.ts";
import { client, useHost } from "../connection/host.ts";
import { showDialog, startInScratch, startSession } from "../shell/navigation.ts";

const RECENT_PROJECTS = 5;

const browse = (path: string): Promise<FolderListing> => client.call("folders.browse", { path });

export function FolderDialog(): ReactElement {
  const home = useHost(({ info }) => info?.home ?? "~");
  const sessions = useHost(({ list }) => list.sessions);
  const recent = [...new Set(sessions.map(({ cwd }) => cwd))].filter(Boolean).slice(0, RECENT_PROJECTS);
  return (
    <FolderPicker
      initialPath={home}
      recent={recent}
      browse={browse}
      onChoose={startSession}
      onChooseScratch={startInScratch}
      onClose={() => showDialog(null)}
    />
  );
}
