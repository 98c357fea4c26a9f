import { locateWorktree, projectKey, projectName, type SessionSummary } from "@pi-workbench/session-store/entries";

export type SidebarRow = { key: string } & (
  | { kind: "section"; section: "needsYou" | "pinned" }
  /** `within` is the folder above, if another project has the same name. */
  | { kind: "project"; project: string; cwd: string; within?: string; open: boolean }
  | { kind: "session"; session: SessionSummary; depth: number; showProject?: boolean }
  | { kind: "more"; project: string; hidden: number }
);

/** How many of each project's sessions are shown, where the user has changed it. 0 is a closed project. */
export type Shown = ReadonlyMap<string, number>;

export const SHOWN_AT_FIRST = 8;
const MAX_DEPTH = 3;

const repositoryOf = (cwd: string): string => locateWorktree(cwd)?.repository ?? cwd;

export interface Grouping {
  shown: Shown;
  needsYou(session: SessionSummary): boolean;
  /** Never behind "Show more". */
  mustShow(session: SessionSummary): boolean;
}

/** Forks under their parent, and each family where its newest member would be. Parent links can loop. */
function withForksNested(sessions: SessionSummary[]): { session: SessionSummary; depth: number }[] {
  const byPath = new Map(sessions.map((session) => [session.path, session]));
  const children = Map.groupBy(sessions, ({ parentSession }) => parentSession);
  const nested = new Map<SessionSummary, number>();
  for (const newest of sessions) {
    if (nested.has(newest)) continue;
    const ancestors = new Set([newest]);
    for (const { parentSession } of ancestors) ancestors.add(byPath.get(parentSession ?? "") ?? newest);
    for (
      let stack = [{ session: [...ancestors].at(-1) ?? newest, depth: 0 }], next = stack.pop();
      next;
      next = stack.pop()
    ) {
      if (nested.has(next.session)) continue;
      nested.set(next.session, Math.min(next.depth, MAX_DEPTH));
      for (const session of children.get(next.session.path)?.toReversed() ?? [])
        stack.push({ session, depth: next.depth + 1 });
    }
  }
  return [...nested].map(([session, depth]) => ({ session, depth }));
}

function section(name: "needsYou" | "pinned", sessions: SessionSummary[]): SidebarRow[] {
  const rows = sessions.map(
    (session): SidebarRow => ({
      key: `${name}:${session.path}`,
      kind: "session",
      session,
      depth: 0,
      showProject: true,
    }),
  );
  return rows.length > 0 ? [{ key: name, kind: "section", section: name }, ...rows] : [];
}

/** What waits, what is pinned, and then projects in the order of their newest session. */
export function sidebarRows(sessions: SessionSummary[], { shown, needsYou, mustShow }: Grouping): SidebarRow[] {
  const keys = new Map([...new Set(sessions.map(({ cwd }) => cwd))].map((cwd) => [cwd, projectKey(repositoryOf(cwd))]));
  const projects = Map.groupBy(
    sessions.filter(({ pinned }) => !pinned),
    ({ cwd }) => keys.get(cwd) ?? cwd,
  );
  const namesakes = Map.groupBy(projects.keys(), projectName);
  const byProject = [...projects].flatMap(([project, all]): SidebarRow[] => {
    const limit = shown.get(project) ?? SHOWN_AT_FIRST;
    const within = namesakes.get(projectName(project))?.length === 1 ? undefined : project.split("/").at(-2);
    const header: SidebarRow = {
      key: `project:${project}`,
      kind: "project",
      project,
      cwd: repositoryOf(all[0]?.cwd ?? ""),
      within,
      open: limit > 0,
    };
    if (limit === 0) return [header];
    const visible = withForksNested(all).filter(({ session }, index) => index < limit || mustShow(session));
    const hidden = all.length - visible.length;
    return [
      header,
      ...visible.map((row): SidebarRow => ({ key: row.session.path, kind: "session", ...row })),
      ...(hidden > 0 ? [{ key: `more:${project}`, kind: "more", project, hidden } as const] : []),
    ];
  });
  return [
    ...section("needsYou", sessions.filter(needsYou)),
    ...section(
      "pinned",
      sessions.filter(({ pinned }) => pinned),
    ),
    ...byProject,
  ];
}
