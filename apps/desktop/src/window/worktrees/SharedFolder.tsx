import { Users } from "lucide-react";
import type { ReactNode } from "react";
import { useHost } from "../connection/host.ts";
import { words } from "../language/words.ts";
import { type SessionModel, useSession } from "../session/session-model.ts";

export function SharedFolder({ model }: { model: SessionModel }): ReactNode {
  const { cwd, path } = useSession(model, ({ cwd, path }) => ({ cwd, path }));
  const shared = useHost(({ list: { sessions, activity } }) =>
    sessions.some((other) => other.cwd === cwd && other.path !== path && activity[other.path] !== undefined),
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
