import { IconButton, PaneDivider, Segmented } from "@pi-workbench/ui-kit";
import { X } from "lucide-react";
import type { ComponentType, ReactNode } from "react";
import { words } from "../language/words.ts";
import { onDemand } from "../shell/on-demand.tsx";
import { prefer, usePreferences } from "../shell/preferences.ts";
import { type PanelTab, showPanel, togglePanel, usePanel } from "./panel-state.ts";
import { AgentTab, InspectorTab, type TabProps, TreeTab } from "./tabs.tsx";

/** A tab's name is the word with its key. */
const TABS: Record<PanelTab, ComponentType<TabProps>> = {
  changes: onDemand(() => import("../review/ChangesTab.tsx")),
  files: onDemand(() => import("../files/FilesTab.tsx")),
  terminal: onDemand(() => import("../terminal/TerminalTab.tsx")),
  agents: onDemand(() => import("../agents/AgentsTab.tsx")),
  processes: onDemand(() => import("../work/ProcessesTab.tsx")),
  tree: TreeTab,
  inspector: InspectorTab,
  agent: AgentTab,
};

/** Opened from a row or the palette. With them all, the tabs would not fit. */
const ON_REQUEST: PanelTab[] = ["inspector", "agent"];

export function Panel({ model }: TabProps): ReactNode {
  const w = words();
  const { open, tab } = usePanel();
  const width = usePreferences(({ panelWidth }) => panelWidth);
  if (!open) return null;
  const Tab = TABS[tab];
  return (
    <aside className="pw-root app-panel" aria-label={w.panel} style={{ width }}>
      <PaneDivider
        label={w.resizePanel}
        pane="right"
        size={width}
        min={280}
        max={1000}
        onChange={(panelWidth) => prefer({ panelWidth })}
      />
      <div className="app-panel-bar">
        <Segmented
          label={w.panel}
          value={tab}
          choices={(Object.keys(TABS) as PanelTab[])
            .filter((value) => value === tab || !ON_REQUEST.includes(value))
            .map((value) => ({ value, name: w[value] }))}
          onChange={showPanel}
        />
        <IconButton label={w.closePanel} onClick={togglePanel}>
          <X />
        </IconButton>
      </div>
      <Tab model={model} />
    </aside>
  );
}
