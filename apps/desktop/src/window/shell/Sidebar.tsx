import { ActionMenu, Banner, Button, ChoiceMenu, IconButton, PaneDivider } from "@pi-workbench/ui-kit";
import { ArrowLeft, ChartColumn, FolderPlus, Search, Settings, SquarePen } from "lucide-react";
import { memo, type ReactElement, type ReactNode } from "react";
import { sidebarMenuCommands, startSessionHere, THEME_ICONS, THEMES } from "../commands/app-commands.tsx";
import { asMenuAction } from "../commands/command.ts";
import { helpCommands } from "../commands/keyboard.tsx";
import { useHosts } from "../connection/hosts.ts";
import { HERE } from "../connection/names.ts";
import icon from "../icon.svg";
import { words } from "../language/words.ts";
import { settingsTitle } from "../settings/commands.tsx";
import { openSettings } from "../settings/open.ts";
import { chooseProject } from "../setup/FolderDialog.tsx";
import { navigate, useNavigation } from "./navigation.ts";
import { prefer, usePreferences } from "./preferences.ts";
import { Sessions } from "./Sessions.tsx";

function ListStatus(): ReactNode {
  const error = useHosts((hosts) => hosts[HERE]?.listError);
  const indexing = useHosts((hosts) => hosts[HERE]?.list.indexing);
  if (error) return <Banner level="error">{error}</Banner>;
  return indexing && <p className="pw-hint">{words().indexing(indexing.done, indexing.total)}</p>;
}

export const Sidebar = memo(function Sidebar(): ReactElement {
  const w = words();
  const drawerOpen = useNavigation((navigation) => navigation.drawerOpen);
  const showArchived = useNavigation((navigation) => navigation.showArchived);
  const { theme, sidebarWidth } = usePreferences();
  return (
    <>
      {drawerOpen && (
        <button
          type="button"
          className="app-scrim"
          aria-label={w.hideSessions}
          onClick={() => useNavigation.setState({ drawerOpen: false })}
        />
      )}
      <aside className="pw-root app-sidebar" data-open={drawerOpen || undefined} style={{ width: sidebarWidth }}>
        <div className="app-brand">
          <img src={icon} alt="" width={20} height={20} />
          Pi Workbench
        </div>
        <div className="app-sidebar-actions">
          <Button onClick={startSessionHere}>
            <SquarePen />
            {w.newSession}
          </Button>
          <IconButton variant="secondary" label={w.search} onClick={() => navigate({ view: "search" })}>
            <Search />
          </IconButton>
          <IconButton variant="secondary" label={w.openFolder} onClick={chooseProject}>
            <FolderPlus />
          </IconButton>
        </div>
        {showArchived && (
          <div className="app-sidebar-actions">
            <Button
              variant="quiet"
              title={w.hideArchived}
              onClick={() => useNavigation.setState({ showArchived: false })}
            >
              <ArrowLeft />
              {w.archived}
            </Button>
          </div>
        )}
        <Sessions />
        <ListStatus />
        <div className="app-sidebar-footer">
          <Button variant="quiet" onClick={() => navigate({ view: "usage" })}>
            <ChartColumn />
            {w.usage}
          </Button>
          <IconButton label={settingsTitle()} onClick={() => openSettings()}>
            <Settings />
          </IconButton>
          <ChoiceMenu
            iconOnly
            label={w.theme}
            icon={THEME_ICONS[theme]}
            value={theme}
            choices={THEMES.map((value) => ({ value, name: w.themes[value] }))}
            onChange={(next) => prefer({ theme: next })}
          />
          <ActionMenu
            label={w.commands}
            actions={() => [...helpCommands(), ...sidebarMenuCommands()].map(asMenuAction)}
          />
        </div>
        <PaneDivider
          label={w.resizeSidebar}
          pane="left"
          size={sidebarWidth}
          min={220}
          max={480}
          onChange={(size) => prefer({ sidebarWidth: size })}
        />
      </aside>
    </>
  );
});
