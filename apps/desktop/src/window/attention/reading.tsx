import { type ReactElement, useEffect, useState } from "react";
import { client, useHost } from "../connection/host.ts";
import { words } from "../language/words.ts";
import { type SessionModel, useSession } from "../session/session-model.ts";

/** A session is read once it is on screen in a window that can be seen. */
export function useMarkRead(model: SessionModel): void {
  const path = useSession(model, (state) => state.path);
  const unread = useHost(({ list }) => path !== null && list.unread.includes(path));
  useEffect(() => {
    if (!unread) return;
    const mark = (): void =>
      void (document.hidden || client.call("session.markRead", { session: model.session }).catch(() => {}));
    mark();
    document.addEventListener("visibilitychange", mark);
    return () => document.removeEventListener("visibilitychange", mark);
  }, [model, unread]);
}

/** Tells a screen reader, politely, when a run ends. */
export function ReplyAnnouncer({ model }: { model: SessionModel }): ReactElement {
  const running = useSession(model, ({ run }) => run.phase !== "idle");
  const [hasRun, setHasRun] = useState(false);
  if (running && !hasRun) setHasRun(true);
  return (
    <p className="pw-visually-hidden" aria-live="polite">
      {hasRun && !running && words().replyEnded}
    </p>
  );
}
