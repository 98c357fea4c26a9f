import { projectName } from "@pi-workbench/session-store/entries";
import { Button, EmptyState, Transcript } from "@pi-workbench/ui-kit";
import { FolderOpen } from "lucide-react";
import { type ReactElement, useMemo } from "react";
import { useStore } from "zustand";
import { useHost } from "../connection/host.ts";
import { sendPrompt } from "../drafts/outbox.ts";
import { FirstRun, useNeedsModel } from "../setup/ModelSetupScreens.tsx";
import { showDialog } from "../shell/navigation.ts";
import { type SessionModel, useSession } from "./session-model.ts";

const changeKey = (): void => showDialog("models");

function Opening({ session, cwd }: { session: string; cwd: string }): ReactElement {
  const demo = useHost(({ info }) => (info?.demo?.folder === cwd ? info.demo : undefined));
  if (useNeedsModel()) return <FirstRun />;
  return (
    <EmptyState
      icon={<FolderOpen />}
      title={`What shall we do in ${projectName(cwd)}?`}
      description="pi reads this folder freely, and asks before it changes a file or runs a command."
    >
      {demo ? (
        <Button variant="primary" className="app-suggestion" onClick={() => sendPrompt(session, demo.prompt)}>
          {demo.prompt}
        </Button>
      ) : (
        <Button onClick={() => showDialog("folder")}>Change folder</Button>
      )}
    </EmptyState>
  );
}

export function Conversation({ model }: { model: SessionModel }): ReactElement {
  const state = useSession(model, (all) => all);
  const earlier = useStore(model.store, (view) => view.earlier);
  const entries = useMemo(
    () => (earlier ? [...earlier.entries, ...state.entries] : state.entries),
    [earlier, state.entries],
  );
  const { reply, run, pending, toolOutput, requests } = state;
  const untouched = state.path === null && pending.length === 0 && run.phase === "idle";
  return (
    <Transcript
      {...{ entries, reply, run, pending, toolOutput, requests }}
      hasEarlier={(earlier ?? state).hasEarlier}
      empty={untouched && <Opening session={model.session} cwd={state.cwd} />}
      loadEntry={model.loadEntry}
      onLoadEarlier={model.loadEarlier}
      onChangeKey={changeKey}
    />
  );
}
