import { projectName } from "@pi-workbench/session-store/entries";
import { ActionMenu, Button, EmptyState, IconButton, PathLabel } from "@pi-workbench/ui-kit";
import { FileQuestion, PanelRight } from "lucide-react";
import { type ReactElement, useEffect, useMemo } from "react";
import { useStore } from "zustand";
import { ReplyAnnouncer, useMarkRead } from "../attention/reading.tsx";
import { asMenuAction } from "../commands/command.ts";
import { sessionMenuCommands } from "../commands/session-commands.tsx";
import { useHost } from "../connection/host.ts";
import { machineOf, onMachine } from "../connection/names.ts";
import { words } from "../language/words.ts";
import { Panel } from "../panel/Panel.tsx";
import { togglePanel, usePanel } from "../panel/panel-state.ts";
import { chooseProject } from "../setup/FolderDialog.tsx";
import { type Route, showSession } from "../shell/navigation.ts";
import { attempt } from "../shell/overlays.tsx";
import { Screen } from "../shell/Screen.tsx";
import { Conversation } from "./Conversation.tsx";
import { Dock } from "./Dock.tsx";
import { modelFor } from "./open-models.ts";
import { type SessionModel, useSession } from "./session-model.ts";

type SessionRoute = Route & { view: "session" };

function OpenSession({ model, route }: { model: SessionModel; route: SessionRoute }): ReactElement {
  const w = words();
  const { cwd, path, movedTo, given } = useSession(model, ({ cwd, path, movedTo, extensionUi }) => ({
    cwd,
    path,
    movedTo,
    given: extensionUi.title,
  }));
  const summary = useHost(({ list }) => list.sessions.find((session) => session.path === path));
  const title = given ?? summary?.name ?? (summary?.firstMessage.trim() || (path ? projectName(cwd) : w.newSession));
  const besidePanel = usePanel(({ open }) => open);
  useMarkRead(model);
  useEffect(() => {
    if (movedTo) showSession(onMachine(machineOf(model.session), movedTo));
  }, [model, movedTo]);
  useEffect(() => {
    if (route.at !== undefined) attempt(model.reveal(route.at));
  }, [model, route]);

  const actions = (
    <>
      <IconButton label={w.panel} onClick={togglePanel}>
        <PanelRight />
      </IconButton>
      <ActionMenu label={w.more} actions={() => sessionMenuCommands(model).map(asMenuAction)} />
    </>
  );
  return (
    <>
      <Screen title={title} detail={<PathLabel path={cwd} />} actions={actions} besidePanel={besidePanel}>
        <Conversation model={model} />
        <Dock model={model} />
        <ReplyAnnouncer model={model} />
      </Screen>
      <Panel model={model} />
    </>
  );
}

export function SessionScreen({ route }: { route: SessionRoute }): ReactElement {
  const w = words();
  const model = useMemo(() => modelFor(route.session), [route.session]);
  const error = useStore(model.store, (view) => view.error);
  const loaded = useStore(model.store, (view) => view.state !== undefined);
  // It may be back since it was last looked for, as from the trash.
  useEffect(() => {
    if (route && model.store.getState().error) model.open();
  }, [model, route]);
  if (loaded && !error) return <OpenSession model={model} route={route} />;
  return (
    <Screen busy={!error}>
      {error && (
        <EmptyState
          icon={<FileQuestion />}
          title={error.code === "not_found" ? w.notFound : w.cannotOpen}
          description={<span role="alert">{error.message}</span>}
        >
          <Button onClick={chooseProject}>{w.chooseProject}</Button>
        </EmptyState>
      )}
    </Screen>
  );
}
