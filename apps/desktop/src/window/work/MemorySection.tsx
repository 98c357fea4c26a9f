import "./work.css";
import { repositoryOf } from "@pi-workbench/session-store/entries";
import { Banner, Button, EmptyState } from "@pi-workbench/ui-kit";
import { ChoiceSetting, SettingsGroup, SwitchSetting } from "@pi-workbench/ui-kit/settings";
import { type ListedNote, NoteEditor, NoteList } from "@pi-workbench/ui-kit/work";
import { NotebookText, Plus } from "lucide-react";
import { type ReactElement, useState } from "react";
import { useHost } from "../connection/host.ts";
import { clientOn } from "../connection/hosts.ts";
import { useCall } from "../connection/use-call.ts";
import { projectChoices } from "../library/project-choices.ts";
import { attempt, showToast } from "../shell/overlays.tsx";
import { memoryPage } from "./commands.tsx";
import { words } from "./settings-words.ts";

const PAGE = 50;
const MOST_SHOWN = 2000;

function ProjectMemory({ project, picker }: { project: string; picker: ReactElement }): ReactElement {
  const w = words();
  // Undo is still on offer when another machine is on screen.
  const client = clientOn(useHost(({ machine }) => machine));
  const [query, setQuery] = useState("");
  const [limit, setLimit] = useState(PAGE);
  const [adding, setAdding] = useState(false);
  const [revision, setRevision] = useState(0);
  const { value, error } = useCall("memory.list", { project, query, limit }, revision);
  const changing = (work: Promise<unknown>): Promise<unknown> => work.finally(() => setRevision((last) => last + 1));

  async function forget({ id }: ListedNote): Promise<void> {
    await changing(client.call("memory.forget", { project, id }));
    const run = (): void => attempt(changing(client.call("memory.restore", { project, id })));
    showToast({ level: "info", message: w.forgotten, action: { title: w.undo, run } });
  }

  return (
    <>
      <SettingsGroup
        title={w.project}
        description={
          value
            ? w.stats(value.stats.notes, `${Math.ceil(value.stats.bytes / 1024)} KiB`)
            : error
              ? undefined
              : w.loading
        }
      >
        {picker}
        <SwitchSetting
          label={w.recall}
          hint={w.recallHint}
          value={value?.stats.enabled ?? false}
          disabled={!value}
          onChange={(enabled) => changing(client.call("memory.setEnabled", { project, enabled }))}
        />
      </SettingsGroup>
      <div className="app-memory-bar">
        <input
          className="pw-input"
          type="search"
          aria-label={w.search}
          placeholder={w.search}
          maxLength={4000}
          value={query}
          onChange={({ target }) => setQuery(target.value)}
        />
        <Button onClick={() => setAdding(true)}>
          <Plus />
          {w.add}
        </Button>
      </div>
      {adding && (
        <NoteEditor
          onSave={(text) => changing(client.call("memory.add", { project, text }))}
          onClose={() => setAdding(false)}
        />
      )}
      {error && <Banner level="error">{error}</Banner>}
      {value?.notes.length === 0 && (
        <EmptyState
          icon={<NotebookText />}
          title={query ? w.noMatch : w.noNotes}
          description={!query && w.noNotesText}
        />
      )}
      {value && value.notes.length > 0 && (
        <NoteList
          notes={value.notes}
          onEdit={({ id, text: was }, text) => changing(client.call("memory.edit", { project, id, was, text }))}
          onForget={(note) => attempt(forget(note))}
        />
      )}
      {value?.notes.length === limit && limit < MOST_SHOWN && (
        <Button onClick={() => setLimit(Math.min(limit * 2, MOST_SHOWN))}>{w.more}</Button>
      )}
    </>
  );
}

export function Section(): ReactElement {
  const w = words();
  const sessions = useHost(({ list }) => list.sessions);
  const loading = useHost(({ list }) => list.loading);
  const [chosen, setChosen] = useState(memoryPage[useHost(({ machine }) => machine)]);
  const recent = sessions.map(({ cwd }) => repositoryOf(cwd)).filter(Boolean);
  const project = chosen ?? recent[0];
  // Any agent's reply reorders the sessions, and the page must not follow.
  if (project !== chosen) setChosen(project);
  if (!project) return <EmptyState icon={<NotebookText />} title={loading ? w.loading : w.noProject} />;
  const names = Object.fromEntries(projectChoices([...recent, project].sort()));
  return (
    <ProjectMemory
      key={project}
      project={project}
      picker={<ChoiceSetting label={w.folder} hint={project} value={project} names={names} onChange={setChosen} />}
    />
  );
}
