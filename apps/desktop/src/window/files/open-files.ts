import { machineOf, onMachine } from "../connection/names.ts";
import { showPanel } from "../panel/panel-state.ts";
import { type SessionModel, useSession } from "../session/session-model.ts";
import { keptValue, setKept, useKept } from "../workspace/use-kept.ts";

export interface OpenFiles {
  paths: string[];
  /** The tree shows when none is selected. */
  selected?: string | undefined;
  line?: number | undefined;
  folders: string[];
  /** By path: text that is not saved yet, and the version of the file that it began as. */
  edits: Record<string, { text: string; digest: string } | undefined>;
}

const NONE: OpenFiles = { paths: [], folders: [], edits: {} };
const keyOf = (project: string): string => `files:${project}`;
/** Another machine may have a folder of the same name. */
const projectOf = ({ session }: SessionModel, cwd: string): string => onMachine(machineOf(session), cwd);

export function changeOpenFiles(project: string, change: (open: OpenFiles) => Partial<OpenFiles>): void {
  const open = keptValue<OpenFiles>(keyOf(project)) ?? NONE;
  setKept(keyOf(project), { ...open, ...change(open) });
}

export function useOpenFiles(model: SessionModel): OpenFiles & { project: string } {
  const project = useSession(model, ({ cwd }) => projectOf(model, cwd));
  return { project, ...(useKept<OpenFiles>(keyOf(project))[0] ?? NONE) };
}

export function openFile(model: SessionModel, named: string, line?: number): void {
  const cwd = model.state?.cwd ?? "";
  const path = named.startsWith(`${cwd}/`) ? named.slice(cwd.length + 1) : named.replace(/^\.\//, "");
  changeOpenFiles(projectOf(model, cwd), ({ paths }) => ({
    paths: [...new Set([...paths, path])],
    selected: path,
    line,
  }));
  showPanel("files");
}

/** As a transcript names a file: perhaps with a line number, as in `src/app.ts:42`. */
export function openMention(model: SessionModel, mention: string): void {
  const [, path = mention, line] = /^(.*?):(\d+)(?:[:-]\d+)?$/.exec(mention) ?? [];
  openFile(model, path, line ? Number(line) : undefined);
}
