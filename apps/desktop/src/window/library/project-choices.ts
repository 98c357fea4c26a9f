import { projectKey, projectName } from "@pi-workbench/session-store/entries";

/** Each folder once, with its name, or its path where two have the same name. */
export function projectChoices(cwds: string[]): [cwd: string, title: string][] {
  const folders = new Map([...new Set(cwds)].filter(Boolean).map((cwd) => [projectKey(cwd), cwd]));
  return [...Map.groupBy(folders.values(), projectName)].flatMap(([name, all]) =>
    all.map((cwd): [string, string] => [cwd, all.length > 1 ? cwd : name]),
  );
}
