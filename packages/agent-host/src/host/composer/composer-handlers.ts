import type { ComposerTable } from "../../protocol/host-table.ts";
import type { Handlers } from "../../protocol/table.ts";
import type { OpenSessions } from "../sessions/open-sessions.ts";
import type { Attachments } from "./attachments.ts";
import type { Composer } from "./composer.ts";
import { editing, moving, removing } from "./queue.ts";

export function composerHandlers(sessions: OpenSessions, stored: Attachments): Handlers<ComposerTable> {
  const inComposer = (session: string, change: (composer: Composer) => void): Promise<void> =>
    sessions.use(session, ({ composer }) => change(composer));
  return {
    "session.setDraft": ({ session, origin, ...draft }) =>
      inComposer(session, (composer) => composer.setDraft(draft, origin)),
    "session.markRead": ({ session }) => inComposer(session, (composer) => composer.setUnread(false)),

    "queue.add": ({ session, clientId, ...message }) =>
      inComposer(session, (composer) => composer.enqueue(clientId, message)),
    "queue.edit": ({ session, text, ...target }) =>
      inComposer(session, (composer) => composer.changeQueue(target, editing(text))),
    "queue.remove": ({ session, ...target }) =>
      inComposer(session, (composer) => composer.changeQueue(target, removing)),
    "queue.move": ({ session, index, ...target }) =>
      inComposer(session, (composer) => composer.changeQueue(target, moving(index))),
    "queue.resume": ({ session }) => inComposer(session, (composer) => composer.setPaused(false)),

    "attachments.add": ({ name, mimeType, base64 }) => stored.add(name, mimeType, base64),
    "attachments.read": ({ id }) => stored.read(id),
  };
}
