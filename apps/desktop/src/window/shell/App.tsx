import type { ReactElement } from "react";
import { SessionScreen } from "../session/SessionScreen.tsx";
import { FolderDialog } from "../setup/FolderDialog.tsx";
import { ModelDialog } from "../setup/ModelSetupScreens.tsx";
import { Home } from "./Home.tsx";
import { useNavigation } from "./navigation.ts";
import { Sidebar } from "./Sidebar.tsx";

export function App(): ReactElement {
  const { session, dialog } = useNavigation();
  return (
    <>
      <Sidebar />
      {session ? <SessionScreen key={session} session={session} /> : <Home />}
      {dialog === "folder" && <FolderDialog />}
      {dialog === "models" && <ModelDialog />}
    </>
  );
}
