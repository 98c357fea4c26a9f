import { Banner, Button, Dialog } from "@pi-workbench/ui-kit";
import { type ReactElement, useState } from "react";
import { client } from "../connection/host.ts";
import { useCall } from "../connection/use-call.ts";
import { words } from "../language/words.ts";
import { attempt, closeDialog } from "../shell/overlays.tsx";
import { restore } from "./changes.tsx";

export function TrashDialog(): ReactElement {
  const w = words();
  const [confirming, setConfirming] = useState<string>();
  const [purged, setPurged] = useState<string>();
  const { value: trashed, error } = useCall("trash.list", {}, purged);
  const purge = (trashId: string): void =>
    attempt(client.call("trash.purge", { trashId }).then(() => setPurged(trashId)));
  return (
    <Dialog title={w.trashTitle} description={w.trashEmpty} onClose={closeDialog}>
      {error && <Banner level="error">{error}</Banner>}
      <ul className="app-items">
        {trashed?.map(({ trashId, title, path }) => (
          <li key={trashId}>
            <span className="pw-truncate" title={path}>
              {title || w.untitled}
            </span>
            <Button
              variant="quiet"
              onClick={({ detail }) =>
                confirming === trashId ? detail <= 1 && purge(trashId) : setConfirming(trashId)
              }
            >
              {confirming === trashId ? w.purgeSure : w.purge}
            </Button>
            <Button onClick={() => attempt(restore(trashId))}>{w.restore}</Button>
          </li>
        ))}
      </ul>
    </Dialog>
  );
}
