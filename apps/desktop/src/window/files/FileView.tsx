import { Banner, Markdown, PathLabel } from "@pi-workbench/ui-kit";
import { CodeViewer } from "@pi-workbench/ui-kit/workspace";
import { AtSign, Code, ExternalLink, Eye, Pencil, Save, Undo2 } from "lucide-react";
import { type ReactElement, type ReactNode, useState } from "react";
import type { Command } from "../commands/command.ts";
import { client } from "../connection/host.ts";
import { useCall } from "../connection/use-call.ts";
import type { SessionModel } from "../session/session-model.ts";
import { showToast } from "../shell/overlays.tsx";
import { showTerminal } from "../terminal/chosen-terminal.ts";
import { addToPrompt, CommandButtons, useOffered } from "../workspace/offered.tsx";
import { folderOf, useRevision } from "../workspace/use-revision.ts";
import { words } from "../workspace/words.ts";
import { changeOpenFiles, type OpenFiles, useOpenFiles } from "./open-files.ts";

/** Markdown is laid out whole, so a longer file shows as source. */
const MAX_RENDERED_LENGTH = 300_000;

export function FileView({ model, path }: { model: SessionModel; path: string }): ReactElement {
  const w = words();
  const { session } = model;
  const { project, edits, line } = useOpenFiles(model);
  const { value: file, error } = useCall("files.read", { session, path }, useRevision(session, [folderOf(path)]));
  const [asSource, setAsSource] = useState(line !== undefined);
  const edit = Object.hasOwn(edits, path) ? edits[path] : undefined;
  const setEdit = (next: OpenFiles["edits"][string]): void =>
    changeOpenFiles(project, (open) => ({ edits: { ...open.edits, [path]: next } }));
  const source = file?.kind === "text" ? file : undefined;
  const renders =
    source &&
    (source.url !== undefined || (/\.(md|markdown)$/i.test(path) && source.text.length < MAX_RENDERED_LENGTH));

  function editCommands(): Command[] {
    const { text = "", digest } = source ?? {};
    if (!edit) return digest ? [{ title: w.editFile, icon: <Pencil />, run: () => setEdit({ text, digest }) }] : [];
    const save = async (): Promise<void> => {
      await client.call("files.save", { session, path, ...edit });
      const saved = await client.call("files.read", { session, path });
      // What was typed while it saved is still an edit, now of the saved file.
      changeOpenFiles(project, (open) => {
        const typed = open.edits[path]?.text ?? edit.text;
        const newer =
          typed !== edit.text && saved.kind === "text" ? { text: typed, digest: saved.digest ?? "" } : undefined;
        return { edits: { ...open.edits, [path]: newer } };
      });
    };
    const discard = (): void => {
      setEdit(undefined);
      if (edit.text !== text)
        showToast({
          level: "info",
          message: w.discardedEdits,
          action: { title: w.app.undo, run: () => setEdit(edit) },
        });
    };
    return [
      { title: w.discardEdits, icon: <Undo2 />, run: discard },
      { title: w.saveFile, icon: <Save />, shortcut: "Mod+S", run: save },
    ];
  }

  const commands: Command[] = [
    ...(renders && !edit
      ? [
          {
            title: asSource ? w.showPreview : w.showSource,
            icon: asSource ? <Eye /> : <Code />,
            run: () => setAsSource(!asSource),
          },
        ]
      : []),
    {
      title: w.insertPath,
      icon: <AtSign />,
      run: () => addToPrompt(session, /\s/.test(path) ? `@"${path}" ` : `@${path} `, " "),
    },
    {
      title: w.openInEditor,
      icon: <ExternalLink />,
      run: () => client.call("files.openInEditor", { session, path }).then(showTerminal),
    },
    ...editCommands(),
  ];
  useOffered(commands);

  function body(): ReactNode {
    if (edit)
      return (
        <textarea
          className="app-editor"
          aria-label={path}
          spellCheck={false}
          wrap="off"
          // biome-ignore lint/a11y/noAutofocus: it appears because the user asked to edit
          autoFocus
          value={edit.text}
          onChange={({ target }) => setEdit({ ...edit, text: target.value })}
        />
      );
    if (!file) return null;
    if (source && (asSource || !renders)) return <CodeViewer text={source.text} path={path} line={line} />;
    if (source && !source.url)
      return (
        <div className="app-panel-body" tabIndex={0}>
          <Markdown text={source.text} />
        </div>
      );
    return (
      <div className="app-media" tabIndex={0}>
        {file.kind === "audio" ? (
          // biome-ignore lint/a11y/useMediaCaption: a project's own sound file has none
          <audio controls src={file.url} aria-label={path} />
        ) : (
          <img src={file.url} alt={path} />
        )}
      </div>
    );
  }

  return (
    <div className="app-pane" aria-busy={!file && !error}>
      <div className="app-toolbar" data-rule>
        <PathLabel path={path} />
        <CommandButtons commands={commands} />
      </div>
      {error && <Banner level="error">{error}</Banner>}
      {edit && source && source.digest !== edit.digest && source.text.replace(/\r\n?/g, "\n") !== edit.text && (
        <Banner level="warning">{w.changedOnDisk}</Banner>
      )}
      {body()}
    </div>
  );
}
