import { projectName } from "@pi-workbench/session-store/entries";
import { Banner, Button, EmptyState, Transcript } from "@pi-workbench/ui-kit";
import { FolderOpen } from "lucide-react";
import { type ReactElement, useEffect, useMemo } from "react";
import { useStore } from "zustand";
import { useHost } from "../connection/host.ts";
import { sendPrompt } from "../drafts/outbox.ts";
import { words } from "../language/words.ts";
import { chooseProject } from "../setup/FolderDialog.tsx";
import { FirstRun, useNeedsModel } from "../setup/ModelSetupScreens.tsx";
import { attempt } from "../shell/overlays.tsx";
import { useRunAsShown } from "../terminals/live.ts";
import { FindInSession } from "./FindInSession.tsx";
import { type SessionModel, useSession } from "./session-model.ts";
import { transcriptHooks } from "./transcript-hooks.tsx";

function Opening({ model }: { model: SessionModel }): ReactElement {
  const { cwd, mode } = useSession(model, ({ cwd, mode }) => ({ cwd, mode }));
  const demo = useHost(({ info }) => (info?.demo?.folder === cwd ? info.demo : undefined));
  const w = words();
  if (useNeedsModel()) return <FirstRun />;
  return (
    <EmptyState
      icon={<FolderOpen />}
      title={w.openingTitle(projectName(cwd))}
      description={`${w.modes[mode]} · ${w.modeHints[mode]}`}
    >
      {demo ? (
        <Button
          variant="primary"
          className="app-suggestion"
          onClick={() => sendPrompt(model.session, { text: demo.prompt })}
        >
          {demo.prompt}
        </Button>
      ) : (
        <Button onClick={chooseProject}>{w.changeFolder}</Button>
      )}
    </EmptyState>
  );
}

export function Conversation({ model }: { model: SessionModel }): ReactElement {
  const { history, focus, find } = useStore(model.store);
  const {
    entries: recent,
    hasEarlier,
    path,
    extensionUi,
    reply,
    run: ownRun,
    pending,
    shell,
    toolOutput,
    nestedCalls,
    requests,
  } = useSession(model, (state) => state);
  const run = useRunAsShown(model, ownRun);
  const hooks = useMemo(() => transcriptHooks(model), [model]);
  const onOtherBranch = history !== undefined && history.joinsAt === undefined;
  const head = history?.head;
  const entries = useMemo(
    () => (head ? head.concat(onOtherBranch ? [] : recent) : recent),
    [head, onOtherBranch, recent],
  );

  const status = useHost((host) => host.status);
  const needsHistory = !history && recent.length > 0;
  useEffect(() => {
    // Without it the newest turns are still there to read, and the next connection tries again.
    if (needsHistory) model.ensureHistory().catch(() => {});
  }, [model, needsHistory, status]);

  const untouched = path === null && pending.length === 0 && run.phase === "idle" && recent.length === 0;
  return (
    <div className="app-conversation">
      {onOtherBranch && (
        <div className="app-notices app-window-banners">
          <Banner
            level="info"
            action={<Button onClick={() => attempt(model.showBranch())}>{words().backToCurrent}</Button>}
          >
            {words().otherBranch}
          </Banner>
        </div>
      )}
      <Transcript
        key={onOtherBranch ? head?.at(-1)?.at : "active"}
        {...{ entries, hasEarlier, focus, hooks }}
        {...(!onOtherBranch && { reply, run, pending, shell, toolOutput, nestedCalls, requests, place: model.place })}
        earlier={history}
        entryLabels={history?.labels}
        highlight={find}
        workingMessage={extensionUi.workingMessage}
        empty={untouched && <Opening model={model} />}
        onLoadSegment={model.loadSegment}
      />
      {find !== undefined && <FindInSession model={model} text={find} />}
    </div>
  );
}
