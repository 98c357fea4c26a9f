import { Banner, Button, ChoiceMenu, IconButton, SessionList } from "@pi-workbench/ui-kit";
import { FolderPlus, Monitor, Moon, SquarePen, Sun } from "lucide-react";
import type { ReactElement } from "react";
import { useHost } from "../connection/host.ts";
import {
  openSession,
  reportIfFails,
  showDialog,
  startSession,
  startSessionHere,
  useNavigation,
  useOpenSession,
} from "./navigation.ts";
import { setTheme, type Theme, useTheme } from "./theme.ts";

const THEMES: { value: Theme; name: string }[] = [
  { value: "system", name: "System" },
  { value: "light", name: "Light" },
  { value: "dark", name: "Dark" },
];
const THEME_ICONS = { system: <Monitor />, light: <Sun />, dark: <Moon /> };

export function Sidebar(): ReactElement {
  const list = useHost((host) => host.list);
  const listError = useHost((host) => host.listError);
  const drawerOpen = useNavigation((navigation) => navigation.drawerOpen);
  const { path } = useOpenSession();
  const { theme } = useTheme();
  return (
    <>
      {drawerOpen && (
        <button
          type="button"
          className="app-scrim"
          aria-label="Hide sessions"
          onClick={() => useNavigation.setState({ drawerOpen: false })}
        />
      )}
      <aside className="pw-root app-sidebar" data-open={drawerOpen || undefined}>
        <div className="app-brand">
          <img src="/icon.svg" alt="" width={20} height={20} />
          Pi Workbench
        </div>
        <div className="app-sidebar-actions">
          <Button onClick={startSessionHere}>
            <SquarePen />
            New session
          </Button>
          <IconButton variant="secondary" label="Open a folder" onClick={() => showDialog("folder")}>
            <FolderPlus />
          </IconButton>
        </div>
        {listError && <Banner level="error">{listError}</Banner>}
        <SessionList
          {...list}
          selectedPath={path}
          onOpen={openSession}
          onNewSession={(cwd) => reportIfFails(startSession(cwd))}
        />
        <div className="app-sidebar-footer">
          <ChoiceMenu label="Theme" icon={THEME_ICONS[theme]} value={theme} choices={THEMES} onChange={setTheme} />
        </div>
      </aside>
    </>
  );
}
