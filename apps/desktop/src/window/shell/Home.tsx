import { Button, EmptyState } from "@pi-workbench/ui-kit";
import type { ReactElement } from "react";
import { useHost } from "../connection/host.ts";
import icon from "../icon.svg";
import { words } from "../language/words.ts";
import { chooseProject } from "../setup/FolderDialog.tsx";
import { FirstRun, useNeedsModel } from "../setup/ModelSetupScreens.tsx";
import { startInScratch } from "./navigation.ts";
import { attempt } from "./overlays.tsx";
import { Screen } from "./Screen.tsx";

export function Home(): ReactElement {
  const w = words();
  const hasSessions = useHost(({ list }) => list.sessions.length > 0);
  return (
    <Screen>
      {useNeedsModel() ? (
        <FirstRun />
      ) : (
        <EmptyState
          icon={<img src={icon} alt="" width={44} height={44} />}
          title={w.homeTitle}
          description={hasSessions ? w.homeWithSessions : w.homeWithout}
        >
          <Button variant="primary" onClick={chooseProject}>
            {w.chooseProject}
          </Button>
          <Button onClick={() => attempt(startInScratch())}>{w.useScratch}</Button>
        </EmptyState>
      )}
    </Screen>
  );
}
