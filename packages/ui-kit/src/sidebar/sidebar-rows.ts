import { projectKey, projectName, type SessionSummary } from "@pi-workbench/session-store/entries";

export type SidebarRow = { key: string; project: string } & (
  | {
      kind: "project";
      cwd: string /** The folder above, if another project has the same name. */;
      within?: string;
      open: boolean;
      sessions: SessionSummary[];
    }
  | { kind: "session"; session: SessionSummary }
  | { kind: "more"; hidden: number }
);

/** How many of each project's sessions are shown, where the user has changed it. 0 is a closed project. */
export type Shown = ReadonlyMap<string, number>;

export const SHOWN_AT_FIRST = 8;

/** Projects in the order of their newest session. A session that `mustShow` is never behind "Show more". */
export function sidebarRows(
  sessions: SessionSummary[],
  shown: Shown,
  mustShow: (session: SessionSummary) => boolean,
): SidebarRow[] {
  const projects = Map.groupBy(sessions, ({ cwd }) => projectKey(cwd));
  const namesakes = Map.groupBy(projects.keys(), projectName);
  return [...projects].flatMap(([project, all]): SidebarRow[] => {
    const limit = shown.get(project) ?? SHOWN_AT_FIRST;
    const header: SidebarRow = {
      key: `project:${project}`,
      project,
      kind: "project",
      cwd: all[0]?.cwd ?? "",
      within: namesakes.get(projectName(project))?.length === 1 ? undefined : project.split("/").at(-2),
      open: limit > 0,
      sessions: all,
    };
    if (limit === 0) return [header];
    const visible = all.filter((session, index) => index < limit || mustShow(session));
    const hidden = all.length - visible.length;
    return [
      header,
      ...visible.map((session): SidebarRow => ({ key: session.path, project, kind: "session", session })),
      ...(hidden > 0 ? [{ key: `more:${project}`, project, kind: "more", hidden } as const] : []),
    ];
  });
}
