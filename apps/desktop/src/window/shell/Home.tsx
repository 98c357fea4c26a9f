import { Button, EmptyState } from "@pi-workbench/ui-kit";
import type { ReactElement } from "react";
import { useHost } from "../connection/host.ts";
import { FirstRun, useNeedsModel } from "../setup/ModelSetupScreens.tsx";
import { reportIfFails, showDialog, startInScratch } from "./navigation.ts";
import { Screen } from "./Screen.tsx";

export function Home(): ReactElement {
  const needsModel = useNeedsModel();
  const hasSessions = useHost(({ list }) => list.sessions.length > 0);
  const description = hasSessions
    ? "Pick up a session from the list, or start one. They are pi's own files, so your terminal sees the same ones."
    : "Choose the folder that pi should work in. With no project at hand, use a scratch folder.";
  return (
    <Screen>
      {needsModel ? (
        <FirstRun />
      ) : (
        <EmptyState
          icon={<img src="/icon.svg" alt="" width={44} height={44} />}
          title="What shall we work on?"
          description={description}
        >
          <Button variant="primary" onClick={() => showDialog("folder")}>
            Choose a project
          </Button>
          <Button onClick={() => reportIfFails(startInScratch())}>Use a scratch folder</Button>
        </EmptyState>
      )}
    </Screen>
  );
}
