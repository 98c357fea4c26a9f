import { Banner, Button, DamageNotice } from "@pi-workbench/ui-kit";
import { type ReactElement, type ReactNode, useState } from "react";
import { useStore } from "zustand";
import { client } from "../connection/host.ts";
import { useCall } from "../connection/use-call.ts";
import { useDraft } from "../drafts/drafts.ts";
import { words } from "../language/words.ts";
import { relocate } from "../library/changes.tsx";
import { attempt, showToast } from "../shell/overlays.tsx";
import { type SessionModel, useSession } from "./session-model.ts";

/** Checking parses the whole file, so a large one waits until the user starts to type. */
const CHECK_AT_ONCE_BYTES = 8 * 1024 * 1024;

function Damage({ model }: { model: SessionModel }): ReactNode {
  const { session } = model;
  const ready = useStore(model.store, ({ history }) => history !== undefined);
  const reopened = useStore(model.store, (view) => view.reopened);
  const [stage, setStage] = useState<"waiting" | "opened" | "typed" | "dismissed">("waiting");
  const typing = useDraft(session) !== "";
  if (stage === "waiting" && ready) setStage("opened");
  if (stage === "opened" && typing) setStage("typed");
  const wanted = stage === "opened" || stage === "typed";
  const { value: problems = [] } = useCall(
    "session.check",
    wanted ? { session, maxBytes: stage === "opened" ? CHECK_AT_ONCE_BYTES : undefined } : undefined,
    reopened,
  );
  async function repair(): Promise<void> {
    const { backup } = await client.call("session.repair", { session });
    if (backup) showToast({ level: "info", message: words().repaired(backup) });
  }
  return (
    problems.length > 0 && (
      <DamageNotice problems={problems} onRepair={repair} onDismiss={() => setStage("dismissed")} />
    )
  );
}

export function Notices({ model }: { model: SessionModel }): ReactElement {
  const w = words();
  const { session } = model;
  const { notices, folderMissing, cwd } = useSession(model, ({ notices, folderMissing, cwd }) => ({
    notices,
    folderMissing,
    cwd,
  }));
  return (
    <div className="app-notices">
      <Damage model={model} />
      {folderMissing && (
        <Banner
          level="warning"
          title={w.folderMissing}
          action={<Button onClick={() => relocate(session)}>{w.relocate}</Button>}
        >
          {w.folderMissingText(cwd)}
        </Banner>
      )}
      {notices.map(({ id, level, message }) => (
        <Banner
          key={id}
          level={level}
          onDismiss={() => attempt(client.call("session.dismissNotice", { session, noticeId: id }))}
        >
          {message}
        </Banner>
      ))}
    </div>
  );
}
