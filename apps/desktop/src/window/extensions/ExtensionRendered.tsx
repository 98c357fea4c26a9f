import type { ExtensionRendering } from "@pi-workbench/agent-host/protocol";
import { ExtensionRow } from "@pi-workbench/ui-kit";
import { type ReactElement, type ReactNode, useEffect, useState } from "react";
import { words } from "../language/words.ts";
import { type SessionModel, useSession } from "../session/session-model.ts";
import { tell, useGeneration } from "./tell.ts";

interface Target {
  model: SessionModel;
  of: "entry" | "toolCall";
  id: string;
}

interface Row {
  rendering?: ExtensionRendering;
  /** Unset until the reader chooses. */
  expanded?: boolean;
}

/** Rows leave the page as it scrolls, and must come back at the height that they had. */
const remembered = new WeakMap<SessionModel, Map<string, Row>>();
let lastColumns = 80;

function rowsOf(model: SessionModel): Map<string, Row> {
  const rows = remembered.get(model) ?? new Map<string, Row>();
  remembered.set(model, rows);
  return rows;
}

/** The row as its extension draws it. Undefined when none does, or the session has no engine. */
function useExtensionRendering({ model, of, id }: Target): ReactElement | undefined {
  const generation = useGeneration(model);
  const { loaded, revision, toolsExpanded } = useSession(model, ({ extensionUi }) => ({
    loaded: extensionUi.generation !== null,
    revision: extensionUi.revisions[id],
    toolsExpanded: extensionUi.toolsExpanded,
  }));
  const [columns, setColumns] = useState(lastColumns);
  const [, setChanged] = useState<Row>();
  const key = `${of} ${id}`;
  const { rendering, expanded = toolsExpanded } = rowsOf(model).get(key) ?? {};

  function remember(change: Row): void {
    rowsOf(model).set(key, { ...rowsOf(model).get(key), ...change });
    setChanged(change);
  }

  useEffect(() => {
    if (generation === null) return;
    void tell(model.session, { type: "render", of, id, columns, expanded }).then((result) => {
      if (result && (result.rendering || rowsOf(model).has(key))) remember({ rendering: result.rendering });
    });
  }, [model, of, id, columns, expanded, generation, revision]);

  if (!loaded || !rendering) return undefined;
  return (
    <ExtensionRow
      {...rendering}
      labels={words().extensions.row}
      expanded={expanded}
      onToggle={(next) => remember({ expanded: next })}
      onColumns={(measured) => {
        lastColumns = measured;
        setColumns(measured);
      }}
    />
  );
}

/** Shows the extension's rendering if there is one, and otherwise its children. */
export function ExtensionRendered({ children, ...target }: Target & { children?: ReactNode }): ReactNode {
  return useExtensionRendering(target) ?? children;
}
