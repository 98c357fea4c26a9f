import { projectName, type SearchHit } from "@pi-workbench/session-store/entries";
import { type ReactElement, type ReactNode, useEffect, useRef } from "react";
import { useLabels } from "../foundation/KitProvider.tsx";
import { useListKeys } from "../foundation/use-list-keys.ts";

export interface SearchViewProps<Hit extends SearchHit = SearchHit> {
  query: string;
  /** `undefined` before the first answer. */
  hits: Hit[] | undefined;
  /** Filters and notices, shown under the field. */
  children?: ReactNode;
  /** Shown under the hits. */
  footer?: ReactNode;
  titleOf(hit: Hit): string;
  /** Where a hit is, beyond its project: on which machine, say. */
  placeOf?(hit: Hit): string | undefined;
  onQueryChange(query: string): void;
  onOpen(hit: Hit): void;
}

function marked({ snippet, matches }: SearchHit): ReactNode[] {
  const pieces = matches.flatMap(([start, end], index) => [
    snippet.slice(matches[index - 1]?.[1] ?? 0, start),
    <mark key={start}>{snippet.slice(start, end)}</mark>,
  ]);
  return [...pieces, snippet.slice(matches.at(-1)?.[1] ?? 0)];
}

export function SearchView<Hit extends SearchHit>({
  query,
  hits = [],
  children,
  footer,
  titleOf,
  placeOf,
  onQueryChange,
  onOpen,
}: SearchViewProps<Hit>): ReactElement {
  const labels = useLabels();
  const field = useRef<HTMLInputElement>(null);
  useEffect(() => field.current?.select(), []);
  const list = useListKeys(hits.length, query, (index) => hits[index] && onOpen(hits[index]));
  return (
    <div className="pw-search">
      <input
        ref={field}
        type="search"
        className="pw-input"
        aria-label={labels.searchSessions}
        placeholder={labels.searchSessions}
        {...list.fieldProps}
        value={query}
        onChange={(event) => onQueryChange(event.target.value)}
        onKeyDown={list.onKeyDown}
      />
      {children}
      {hits.length > 0 && (
        <div role="listbox" {...list.listProps} aria-label={labels.searchResults}>
          {hits.map((hit, index) => (
            <div
              key={`${placeOf?.(hit)}:${hit.path}:${hit.at}:${hit.role}`}
              className="pw-hit"
              {...list.optionProps(index)}
            >
              <div>
                <span className="pw-truncate">{titleOf(hit)}</span>
                <span className="pw-hint">
                  {[
                    placeOf?.(hit),
                    projectName(hit.cwd),
                    labels.searchRoles[hit.role],
                    labels.age(Date.now() - Date.parse(hit.time)),
                  ]
                    .filter(Boolean)
                    .join(" · ")}
                </span>
              </div>
              <p data-role={hit.role}>{marked(hit)}</p>
            </div>
          ))}
        </div>
      )}
      {footer}
    </div>
  );
}
