import { projectKey, projectName, repositoryOf, type SessionSummary } from "@pi-workbench/session-store/entries";
import type { ReactNode } from "react";

export interface ListedSession extends SessionSummary {
  /** The id of the other machine that it is on. */
  machine?: string;
}

export interface MachineSessions {
  id: string;
  name: string;
  /** Newest first. No two sessions in one list, whatever their machines, may have the same `path`. */
  sessions: ListedSession[];
  status?: ReactNode;
  menu?: ReactNode;
}

export type SidebarRow = { key: string } & (
  | { kind: "section"; section: "needsYou" | "pinned" }
  | { kind: "machine"; machine: MachineSessions; open: boolean }
  /** `within` is the folder above, if another project has the same name. */
  | { kind: "project"; project: string; cwd: string; machine?: string; within?: string; open: boolean }
  | { kind: "session"; session: ListedSession; depth: number; showProject?: boolean }
  | { kind: "more"; project: string; hidden: number }
);

/** How many of each project's sessions are shown, where the user has changed it. 0 is a closed project. */
export type Shown = ReadonlyMap<string, number>;

export const SHOWN_AT_FIRST = 8;
const MAX_DEPTH = 3;

export interface Grouping {
  shown: Shown;
  /** Paths. */
  needsYou: ReadonlySet<string>;
  /** The paths that are never behind "Show more". */
  mustShow: ReadonlySet<string>;
}

/** Forks under their parent, and each family where its newest member would be. Parent links can loop. */
function withForksNested(sessions: ListedSession[]): { session: ListedSession; depth: number }[] {
  const forks = sessions.filter(({ parentSession }) => parentSession);
  const children = Map.groupBy(forks, ({ parentSession }) => parentSession);
  const parents = new Map(sessions.filter(({ path }) => children.has(path)).map((parent) => [parent.path, parent]));
  const nested = new Map<ListedSession, number>();
  for (const newest of sessions) {
    // Most sessions have no family, and this runs whenever any session changes.
    if (!newest.parentSession && !parents.has(newest.path)) nested.set(newest, 0);
    if (nested.has(newest)) continue;
    const ancestors = new Set([newest]);
    for (const { parentSession } of ancestors) ancestors.add(parents.get(parentSession ?? "") ?? newest);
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
  return Array.from(nested, ([session, depth]) => ({ session, depth }));
}

function section(name: "needsYou" | "pinned", sessions: ListedSession[]): SidebarRow[] {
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

interface Project {
  project: string;
  cwd: string;
  within?: string;
  nested: ReturnType<typeof withForksNested>;
}

const grouped = new WeakMap<ListedSession[], Project[]>();

/** In the order of their newest session. Kept for as long as the array is, since most changes touch one machine. */
function projectsOf(sessions: ListedSession[]): Project[] {
  const known = grouped.get(sessions);
  if (known) return known;
  const keys = new Map([...new Set(sessions.map(({ cwd }) => cwd))].map((cwd) => [cwd, projectKey(repositoryOf(cwd))]));
  const groups = Map.groupBy(
    sessions.filter(({ pinned }) => !pinned),
    ({ cwd }) => keys.get(cwd) ?? cwd,
  );
  const namesakes = Map.groupBy(groups.keys(), projectName);
  const projects = [...groups].map(([project, all]) => ({
    project,
    cwd: repositoryOf(all[0]?.cwd ?? ""),
    within: namesakes.get(projectName(project))?.length === 1 ? undefined : project.split("/").at(-2),
    nested: withForksNested(all),
  }));
  grouped.set(sessions, projects);
  return projects;
}

function projectRows(sessions: ListedSession[], { shown, mustShow }: Grouping, machine?: string): SidebarRow[] {
  return projectsOf(sessions).flatMap(({ nested, cwd, within, project: folder }): SidebarRow[] => {
    const project = `${machine ?? ""}:${folder}`;
    const limit = shown.get(project) ?? SHOWN_AT_FIRST;
    const header: SidebarRow = {
      key: `project:${project}`,
      kind: "project",
      project,
      cwd,
      machine,
      within,
      open: limit > 0,
    };
    if (limit === 0) return [header];
    const visible = nested.filter(({ session }, index) => index < limit || mustShow.has(session.path));
    const hidden = nested.length - visible.length;
    return [
      header,
      ...visible.map((row): SidebarRow => ({ key: row.session.path, kind: "session", ...row })),
      ...(hidden > 0 ? [{ key: `more:${project}`, kind: "more", project, hidden } as const] : []),
    ];
  });
}

/** What waits and what is pinned, on any machine; then this machine's projects, and each other machine's. */
export function sidebarRows(sessions: ListedSession[], machines: MachineSessions[], grouping: Grouping): SidebarRow[] {
  const lists = [sessions, ...machines.map((machine) => machine.sessions)];
  const everywhere = (test: (session: ListedSession) => boolean): ListedSession[] =>
    lists.flatMap((list) => list.filter(test));
  return [
    ...section("needsYou", grouping.needsYou.size > 0 ? everywhere(({ path }) => grouping.needsYou.has(path)) : []),
    ...section(
      "pinned",
      everywhere(({ pinned }) => pinned),
    ),
    ...projectRows(sessions, grouping),
    ...machines.flatMap((machine): SidebarRow[] => {
      const key = `machine:${machine.id}`;
      const open = grouping.shown.get(key) !== 0;
      return [
        { key, kind: "machine", machine, open },
        ...(open ? projectRows(machine.sessions, grouping, machine.id) : []),
      ];
    }),
  ];
}
