import type { SearchRole } from "@pi-workbench/session-store/entries";
import { Banner, Button, SearchView } from "@pi-workbench/ui-kit";
import type { ReactElement } from "react";
import { create } from "zustand";
import { useHosts } from "../connection/hosts.ts";
import { HERE } from "../connection/names.ts";
import { words } from "../language/words.ts";
import { machineName } from "../machines/machines.ts";
import { words as machineWords } from "../machines/words.ts";
import { navigate, openSession } from "../shell/navigation.ts";
import { Screen } from "../shell/Screen.tsx";
import { IndexingNotice, type Scope, ScopeFilters, Select, scopeParams } from "./filters.tsx";
import { type MachineHit, useHits } from "./use-hits.ts";

const PAGE = 30;
const MAX_HITS = 1000;

/** Outside the screen, so that coming back from a hit finds the search as it was. */
const useSearch = create<Scope & { query: string; role: SearchRole | ""; limit: number }>(() => ({
  query: "",
  role: "",
  project: "",
  days: 0,
  limit: PAGE,
}));

export function searchFor(query: string): void {
  useSearch.setState({ query, limit: PAGE });
  navigate({ view: "search" });
}

export function SearchScreen(): ReactElement {
  const w = words();
  const { query, role, limit, ...scope } = useSearch();
  const hosts = useHosts();
  const titleOf = ({ machine, path }: MachineHit): string => {
    const session = hosts[machine]?.list.sessions.find((summary) => summary.path === path);
    return session?.name ?? (session?.firstMessage || w.untitled);
  };
  // An empty query is sent too: it brings the index up to date while the first word is typed.
  const { hits, hasMore, errors } = useHits({ query, limit, role: role || undefined, ...scopeParams(scope) });
  const footer = (
    <>
      {!query.trim() ? (
        <p className="pw-hint">{w.searchHint}</p>
      ) : (
        hits?.length === 0 && (
          <p className="pw-hint" role="status">
            {w.noHits}
          </p>
        )
      )}
      {hasMore && limit < MAX_HITS && (
        <Button onClick={() => useSearch.setState({ limit: Math.min(MAX_HITS, limit * 4) })}>{w.moreHits}</Button>
      )}
    </>
  );
  return (
    <Screen title={w.search}>
      <div className="app-page">
        <SearchView
          query={query}
          hits={hits}
          footer={footer}
          titleOf={titleOf}
          placeOf={({ machine }) => machineName(machine)}
          onQueryChange={(next) => useSearch.setState({ query: next, limit: PAGE })}
          onOpen={({ sessionId, path, at, machine }) => openSession({ id: sessionId, path, machine }, at)}
        >
          <div className="app-filters">
            <ScopeFilters scope={scope} onChange={(changes) => useSearch.setState(changes)} />
            <Select
              label={w.where}
              value={role}
              options={[["", w.anywhere], ...Object.entries(w.roles)]}
              onChange={(next) => useSearch.setState({ role: next as SearchRole })}
            />
          </div>
          <IndexingNotice />
          {errors.map(({ machine, error }) => (
            <Banner key={machine} level={machine === HERE ? "error" : "warning"}>
              {machine === HERE ? error : machineWords().notSearched(machineName(machine) ?? machine, error)}
            </Banner>
          ))}
        </SearchView>
      </div>
    </Screen>
  );
}
