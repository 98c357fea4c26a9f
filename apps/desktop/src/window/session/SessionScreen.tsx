import { projectName } from "@pi-workbench/session-store/entries";
import { Button, EmptyState, PathLabel } from "@pi-workbench/ui-kit";
import { FileQuestion } from "lucide-react";
import { type ReactElement, useEffect, useState } from "react";
import { useStore } from "zustand";
import { useHost } from "../connection/host.ts";
import { showDialog, useOpenSession } from "../shell/navigation.ts";
import { Screen } from "../shell/Screen.tsx";
import { Conversation } from "./Conversation.tsx";
import { Dock } from "./Dock.tsx";
import { SessionModel, useSession } from "./session-model.ts";

function OpenSession({ model }: { model: SessionModel }): ReactElement {
  const { cwd, path } = useSession(model, ({ cwd, path }) => ({ cwd, path }));
  const summary = useHost(({ list }) => list.sessions.find((session) => session.path === path));
  const title = summary?.name ?? (summary?.firstMessage.trim() || (path ? projectName(cwd) : "New session"));
  useEffect(() => {
    useOpenSession.setState({ cwd, path });
    return () => useOpenSession.setState({ cwd: null, path: null });
  }, [cwd, path]);
  return (
    <Screen title={title} detail={<PathLabel path={cwd} />}>
      <Conversation model={model} />
      <Dock model={model} />
    </Screen>
  );
}

export function SessionScreen({ session }: { session: string }): ReactElement {
  const [model] = useState(() => new SessionModel(session));
  useEffect(() => model.open(), [model]);
  const error = useStore(model.store, (view) => view.error);
  const loaded = useStore(model.store, (view) => view.state !== undefined);
  if (loaded && !error) return <OpenSession model={model} />;
  return (
    <Screen busy={!error}>
      {error && (
        <EmptyState
          icon={<FileQuestion />}
          title={error.code === "not_found" ? "Session not found" : "This session can't be opened"}
          description={<span role="alert">{error.message}</span>}
        >
          <Button onClick={() => showDialog("folder")}>Choose a project</Button>
        </EmptyState>
      )}
    </Screen>
  );
}
