import type { SessionSummary } from "@pi-workbench/session-store/entries";
import { TextDialog } from "@pi-workbench/ui-kit";
import { Archive, CopyPlus, Download, FolderInput, FolderOutput, Pencil, Pin, Trash2 } from "lucide-react";
import type { Command } from "../commands/command.ts";
import { base64Of } from "../composer/attachments.ts";
import { client, currentMachine } from "../connection/host.ts";
import { clientOn } from "../connection/hosts.ts";
import { machineOf, onMachine } from "../connection/names.ts";
import { words } from "../language/words.ts";
import { FolderDialog } from "../setup/FolderDialog.tsx";
import { currentSession, nameBeside, navigate, openSession, showSession } from "../shell/navigation.ts";
import { attempt, closeDialog, closeToast, showDialog, showToast } from "../shell/overlays.tsx";
import { ExportDialog } from "./ExportDialog.tsx";

const MAX_IMPORT_BYTES = 40 * 1024 * 1024;

export function relocate(session: string): void {
  showDialog(
    <FolderDialog
      machine={machineOf(session)}
      onChoose={async (cwd) =>
        showSession(onMachine(machineOf(session), (await client.call("session.relocate", { session, cwd })).id))
      }
    />,
  );
}

export async function restore(trashId: string, machine = currentMachine()): Promise<void> {
  closeToast();
  openSession({ ...(await clientOn(machine).call("trash.restore", { trashId })), machine });
}

async function moveToTrash(session: string): Promise<void> {
  const wasOpen = currentSession() === session;
  const { trashId } = await client.call("session.delete", { session });
  if (wasOpen) navigate({ view: "home" });
  showToast({
    level: "info",
    message: words().deleted,
    action: { title: words().undo, run: () => attempt(restore(trashId, machineOf(session))) },
  });
}

export function importSession(): void {
  const picker = Object.assign(document.createElement("input"), { type: "file", accept: ".jsonl" });
  const machine = currentMachine();
  const upload = async (file: File): Promise<void> => {
    if (file.size > MAX_IMPORT_BYTES) throw new Error(words().tooLargeToImport(file.name));
    const imported = await clientOn(machine).call("sessions.import", { name: file.name, base64: await base64Of(file) });
    openSession({ ...imported, machine });
  };
  picker.onchange = () => picker.files?.[0] && attempt(upload(picker.files[0]));
  picker.click();
}

/** What can be done to a session's file. `summary` is absent until it has one. */
export function fileCommands(session: string, summary: SessionSummary | undefined): Command[] {
  const w = words();
  const { pinned, archived, name } = summary ?? {};
  const rename = (next: string): Promise<void> => client.call("session.rename", { session, name: next });
  const clone = async (cwd?: string): Promise<void> =>
    showSession(nameBeside(session, await client.call("session.clone", { session, cwd })));
  const askForName = (): void =>
    showDialog(
      <TextDialog
        title={w.renameTitle}
        initialText={name ?? ""}
        submitLabel={w.save}
        onSubmit={rename}
        onClose={closeDialog}
      />,
    );
  return [
    { title: w.rename, icon: <Pencil />, slash: "name", run: (given) => (given ? rename(given) : askForName()) },
    {
      title: pinned ? w.unpin : w.pin,
      icon: <Pin />,
      run: () => client.call("session.pin", { session, pinned: !pinned }),
    },
    {
      title: w.export,
      icon: <Download />,
      slash: "export",
      run: () => showDialog(<ExportDialog session={session} title={name ?? summary?.firstMessage ?? ""} />),
    },
    { title: w.clone, icon: <CopyPlus />, slash: "clone", run: () => clone() },
    {
      title: w.cloneElsewhere,
      icon: <FolderOutput />,
      run: () => showDialog(<FolderDialog machine={machineOf(session)} onChoose={clone} />),
    },
    { title: w.relocateSession, icon: <FolderInput />, run: () => relocate(session) },
    {
      title: archived ? w.unarchive : w.archive,
      icon: <Archive />,
      run: () => client.call("session.archive", { session, archived: !archived }),
    },
    { title: w.delete, icon: <Trash2 />, run: () => moveToTrash(session) },
  ];
}
