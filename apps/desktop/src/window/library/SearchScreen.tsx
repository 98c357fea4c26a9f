import type { SearchRole } from "@pi-workbench/session-store/entries";
import { Banner, Button, SearchView } from "@pi-workbench/ui-kit";
import { type ReactElement, useMemo } from "react";
import { create } from "zustand";
import { useHost } from "../connection/host.ts";
import { useCall } from "../connection/use-call.ts";
import { words } from "../language/words.ts";
import { navigate, openSession } from "../shell/navigation.ts";
import { Screen } from "../shell/Screen.tsx";
import { IndexingNotice, type Scope, ScopeFilters, Select, scopeParams, useIndexRevision } from "./filters.tsx";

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
  const sessions = useHost(({ list }) => list.sessions);
  const titles = useMemo(
    () => new Map(sessions.map(({ path, name, firstMessage }) => [path, name ?? firstMessage])),
    [sessions],
  );
  // An empty query is sent too: it brings the index up to date while the first word is typed.
  const { value: hits, error } = useCall(
    "sessions.search",
    { query, limit, role: role || undefined, ...scopeParams(scope) },
    useIndexRevision(),
  );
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
      {hits?.length === limit && limit < MAX_HITS && (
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
          titleOf={({ path }) => titles.get(path) || w.untitled}
          onQueryChange={(next) => useSearch.setState({ query: next, limit: PAGE })}
          onOpen={({ sessionId, path, at }) => openSession({ id: sessionId, path }, at)}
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
          {error && <Banner level="error">{error}</Banner>}
        </SearchView>
      </div>
    </Screen>
  );
}
