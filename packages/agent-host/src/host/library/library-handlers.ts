import { existsSync } from "node:fs";
import { stat } from "node:fs/promises";
import { openSession, type Session, type SessionStore } from "@pi-workbench/session-store";
import { ProtocolError } from "../../protocol/errors.ts";
import type { LibraryTable, Outline } from "../../protocol/library-table.ts";
import type { Handlers } from "../../protocol/table.ts";
import type { ComposerRecords } from "../composer/records.ts";
import { existingFolder } from "../sessions/folders.ts";
import type { OpenSessions } from "../sessions/open-sessions.ts";
import type { SessionList } from "../sessions/session-list.ts";
import { readPage } from "../sessions/transcript.ts";
import { exportText, importUpload } from "./transfer.ts";

async function outline(session: Session, through: number | undefined): Promise<Outline> {
  const tree = await session.tree();
  const last = tree.nodes.length - 1;
  const leaf = through === undefined ? last : tree.latestLeafUnder(tree.indexOf(through));
  const labels = Object.fromEntries(tree.nodes.flatMap(({ id, label }) => (label ? [[id, label]] : [])));
  return { segments: tree.segments(leaf), active: leaf === last, labels };
}

export function libraryHandlers(
  store: SessionStore,
  sessions: OpenSessions,
  list: SessionList,
  records: ComposerRecords,
): Handlers<LibraryTable> {
  async function pathOf(name: string): Promise<string> {
    const path = await sessions.use(name, ({ view }) => view.state.path);
    if (path === null) throw new ProtocolError("not_found", "This session has no entries yet.");
    return path;
  }

  async function reading<T>(name: string, read: (session: Session) => Promise<T>): Promise<T> {
    await using session = await openSession(await pathOf(name));
    return await read(session);
  }

  return {
    sessions: () => list.load().then(() => list),
    "sessions.list": ({ limit }) => store.list({ limit }),
    "sessions.search": ({ query, ...options }) => store.search(query, options),
    "sessions.usage": (filters) => store.usage(filters),
    "sessions.import": ({ name, base64 }) => importUpload(store, name, base64),

    "session.history": async ({ session, ...page }) => {
      const path = await pathOf(session);
      // An outline can name an entry that turns out to be garbled. What is above it is still there.
      return readPage(path, page).catch((error) =>
        page.from !== undefined && error.code === "not_found"
          ? readPage(path, { upTo: page.from, limit: page.limit })
          : Promise.reject(error),
      );
    },
    "session.entry": ({ session, at }) => reading(session, (file) => file.entryAt(at)),
    "session.outline": ({ session, through }) => reading(session, (file) => outline(file, through)),
    "session.find": ({ session, text, through }) => reading(session, (file) => file.find(text, through)),
    "session.tree": ({ session }) => reading(session, async (file) => (await file.tree()).nodes),
    "session.check": ({ session, maxBytes = Number.POSITIVE_INFINITY }) =>
      reading(session, async (file) => ((await stat(file.path)).size > maxBytes ? [] : file.problems())),
    "session.export": ({ session, ...options }) => reading(session, (file) => exportText(file, options)),

    async "session.rename"({ session, name }) {
      if (!(await sessions.use(session, (open) => open.annotate({ name }))))
        await store.rename(await pathOf(session), name);
    },
    async "session.label"({ session, entryId, label }) {
      if (!(await sessions.use(session, (open) => open.annotate({ entryId, label }))))
        await store.label(await pathOf(session), entryId, label);
    },
    "session.fork": async ({ session, entryId }) => store.fork(await pathOf(session), entryId),
    "session.clone": async ({ session, cwd }) =>
      store.clone(await pathOf(session), { cwd: cwd && (await existingFolder(cwd)) }),
    "session.relocate": async ({ session, cwd }) => store.relocate(await pathOf(session), await existingFolder(cwd)),
    "session.archive": async ({ session, archived }) => store.archive(await pathOf(session), archived),
    "session.pin": async ({ session, pinned }) => store.pin(await pathOf(session), pinned),
    "session.repair": async ({ session }) => ({ backup: (await store.repair(await pathOf(session))).backup }),
    "session.delete": async ({ session }) => store.delete(await pathOf(session)),

    "trash.list": () => store.trashed(),
    "trash.restore": ({ trashId }) => store.restore(trashId),
    async "trash.purge"({ trashId }) {
      const trashed = await store.trashed();
      const path = trashed.find((session) => session.trashId === trashId)?.path;
      await store.purge(trashId);
      const isShared = trashed.some((other) => other.trashId !== trashId && other.path === path);
      if (path && !isShared && !existsSync(path)) records.removeAt(path);
    },
  };
}
