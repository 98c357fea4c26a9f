import { Users } from "lucide-react";
import { type ReactNode, useMemo } from "react";
import { useHost } from "../connection/host.ts";
import { words } from "../language/words.ts";
import { type SessionModel, useSession } from "../session/session-model.ts";

export function SharedFolder({ model }: { model: SessionModel }): ReactNode {
  const { cwd, path } = useSession(model, ({ cwd, path }) => ({ cwd, path }));
  const activity = useHost(({ list }) => list.activity);
  const sessions = useHost(({ list }) => list.sessions);
  const shared = useMemo(
    () =>
      Object.keys(activity).some((busy) => busy !== path && sessions.find((other) => other.path === busy)?.cwd === cwd),
    [activity, sessions, cwd, path],
  );
  return (
    shared && (
      <p className="pw-check pw-hint app-worktree-switch" role="status">
        <Users />
        {words().sharedFolder}
      </p>
    )
  );
}
