import { projectName } from "@pi-workbench/session-store/entries";
import { CornerLeftUp, Folder, History } from "lucide-react";
import { type ReactElement, useEffect, useRef, useState } from "react";
import { Banner } from "../foundation/Banner.tsx";
import { Button } from "../foundation/Button.tsx";
import { Dialog } from "../foundation/Dialog.tsx";
import { Form, TextField } from "../foundation/Form.tsx";
import { useLabels } from "../foundation/KitProvider.tsx";
import { useAction } from "../foundation/use-action.ts";

export interface FolderListing {
  parent: string | null;
  folders: string[];
}

export interface FolderPickerProps {
  initialPath: string;
  recent?: string[];
  /** The folders in `path` or, if it is half typed, those that would complete it. All as full paths. */
  browse(path: string): Promise<FolderListing>;
  /** Opens the system's own picker, where there is one. */
  pick?(initialPath: string): Promise<string | undefined> | undefined;
  /** A rejection is shown, and the dialog stays open. */
  onChoose(path: string): unknown;
  onChooseScratch?(): unknown;
  onClose(): void;
}

export function FolderPicker({
  initialPath,
  recent = [],
  browse,
  pick,
  onChoose,
  onChooseScratch,
  onClose,
}: FolderPickerProps): ReactElement {
  const labels = useLabels();
  const input = useRef<HTMLInputElement>(null);
  const [path, setPath] = useState(initialPath);
  const [{ parent, folders }, setListing] = useState<FolderListing>({ parent: null, folders: [] });
  const { busy, error, run } = useAction();

  useEffect(() => {
    let wanted = true;
    void browse(path)
      .catch(() => ({ parent: null, folders: [] }))
      .then((listing) => wanted && setListing(listing));
    return () => {
      wanted = false;
    };
  }, [browse, path]);

  function enter(folder: string): void {
    setPath(folder);
    input.current?.focus();
  }

  async function pickAndChoose(): Promise<void> {
    const picked = await pick?.(path);
    if (picked) await onChoose(picked);
  }

  return (
    <Dialog title={labels.folderTitle} description={labels.folderExplanation} initialFocus={input} onClose={onClose}>
      <Form className="pw-setup-form" onSubmit={() => run(() => onChoose(path.trim()))}>
        <TextField ref={input} label={labels.folderPath} value={path} onChange={setPath} />
        <div className="pw-folders">
          {path === initialPath && recent.length > 0 && (
            <>
              <p className="pw-hint">{labels.recentProjects}</p>
              {recent.map((folder) => (
                <button key={folder} type="button" className="pw-option" onClick={() => run(() => onChoose(folder))}>
                  <History />
                  <span>{projectName(folder)}</span> <span className="pw-hint pw-truncate">{folder}</span>
                </button>
              ))}
              <p className="pw-hint">{labels.subfolders}</p>
            </>
          )}
          {parent !== null && (
            <button type="button" className="pw-option" onClick={() => enter(parent)}>
              <CornerLeftUp />
              {labels.parentFolder}
            </button>
          )}
          {folders.map((folder) => (
            <button key={folder} type="button" className="pw-option" onClick={() => enter(folder)}>
              <Folder />
              <span className="pw-truncate">{projectName(folder)}</span>
            </button>
          ))}
        </div>
        {error && <Banner level="error">{error}</Banner>}
        <div className="pw-actions">
          {pick && (
            <Button disabled={busy} onClick={() => run(pickAndChoose)}>
              {labels.pickFolder}
            </Button>
          )}
          {onChooseScratch && (
            <Button disabled={busy} onClick={() => run(onChooseScratch)}>
              {labels.useScratch}
            </Button>
          )}
          <Button type="submit" variant="primary" disabled={busy || !path.trim()}>
            {labels.openFolder}
          </Button>
        </div>
      </Form>
    </Dialog>
  );
}
