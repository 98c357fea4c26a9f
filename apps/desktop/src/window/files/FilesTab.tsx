import { Banner, EmptyState } from "@pi-workbench/ui-kit";
import { FileTabs, FileTree } from "@pi-workbench/ui-kit/workspace";
import { FolderOpen, FolderTree, X } from "lucide-react";
import { type ReactElement, useMemo } from "react";
import { useCall } from "../connection/use-call.ts";
import type { TabProps } from "../panel/tabs.tsx";
import { CommandButtons, useOffered } from "../workspace/offered.tsx";
import { folderOf, useRevision } from "../workspace/use-revision.ts";
import { words } from "../workspace/words.ts";
import { FileView } from "./FileView.tsx";
import { changeOpenFiles, openFile, useOpenFiles } from "./open-files.ts";

function Tree({ model }: TabProps): ReactElement | null {
  const { session } = model;
  const { project, folders: opened } = useOpenFiles(model);
  const folders = ["", ...opened];
  const revision = useRevision(session, folders);
  const { value, error } = useCall("files.list", { session, folders }, revision);
  const { value: statuses } = useCall("files.status", { session }, revision);
  const listings = useMemo(() => new Map(value), [value]);
  const toggle = (folder: string): void =>
    changeOpenFiles(project, (open) => ({
      folders: open.folders.includes(folder)
        ? open.folders.filter((other) => !other.startsWith(folder))
        : [...open.folders, folder],
    }));
  if (error) return <Banner level="error">{error}</Banner>;
  if (listings.get("")?.length === 0) return <EmptyState icon={<FolderOpen />} title={words().emptyFolder} />;
  return (
    <FileTree listings={listings} statuses={statuses} onToggle={toggle} onOpen={(path) => openFile(model, path)} />
  );
}

export default function FilesTab({ model }: TabProps): ReactElement {
  const w = words();
  const { project, paths, selected, edits } = useOpenFiles(model);
  const select = (path: string | undefined): void =>
    changeOpenFiles(project, () => ({ selected: path, line: undefined }));
  // Unsaved edits stay, and are there when the file is opened again.
  const close = (path: string): void => {
    const rest = paths.filter((other) => other !== path);
    changeOpenFiles(project, () => ({
      paths: rest,
      ...(path === selected && { selected: rest.at(-1), line: undefined }),
    }));
  };
  const showTree = { title: w.allFiles, icon: <FolderTree />, run: () => select(undefined) };
  useOffered(selected ? [showTree, { title: w.closeFile, icon: <X />, run: () => close(selected) }] : []);
  const tabs = paths.map((id) => ({
    id,
    title: id.slice(folderOf(id).length),
    unsaved: Object.hasOwn(edits, id) && edits[id] !== undefined,
  }));
  return (
    <div className="app-pane">
      {paths.length > 0 && (
        <div className="app-toolbar">
          <CommandButtons commands={[showTree]} />
          <FileTabs tabs={tabs} selected={selected} onSelect={select} onClose={close} />
        </div>
      )}
      {selected ? <FileView key={selected} model={model} path={selected} /> : <Tree model={model} />}
    </div>
  );
}
