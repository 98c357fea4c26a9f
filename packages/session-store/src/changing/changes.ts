import { randomUUID } from "node:crypto";
import { basename, dirname, join, resolve } from "node:path";
import { type Repair, repairSession } from "../damage/repair.ts";
import type { TrashedSession } from "../entries/reports.ts";
import type { SessionSummary } from "../entries/types.ts";
import { SessionError } from "../errors.ts";
import { type Listing, markKey } from "../listing/listing.ts";
import { SessionFile } from "../reading/session-file.ts";
import { childHeader, copySession, type SessionRef } from "./copies.ts";
import { changeHeader, labelEntry, renameSession } from "./in-place.ts";
import { Trash } from "./trash.ts";
import { moveFile, refuseExisting } from "./write.ts";

/** Takes a session's file from whoever may be writing to it, or rejects to refuse the change. */
export type Lock = (path: string) => Promise<AsyncDisposable>;

const publicPart = ({ trashId, path, title, deleted }: TrashedSession): TrashedSession => ({
  trashId,
  path,
  title,
  deleted,
});

/** Everything that changes sessions. Each file is replaced whole or appended to by one line, never half written. */
export class SessionChanges {
  readonly #listing: Listing;
  readonly #lock: Lock | undefined;
  readonly #trash: Trash;

  constructor(listing: Listing, lock?: Lock) {
    this.#listing = listing;
    this.#lock = lock;
    this.#trash = new Trash(listing.locations.agentDir);
  }

  rename(path: string, name: string): Promise<void> {
    return this.#holding([path], () => renameSession(path, name));
  }

  label(path: string, entryId: string, label: string): Promise<void> {
    return this.#holding([path], () => labelEntry(path, entryId, label));
  }

  repair(path: string): Promise<Repair> {
    return this.#holding([path], () => repairSession(path));
  }

  /** A new session with the branch up to and including this entry. */
  async fork(path: string, entryId: string): Promise<SessionRef> {
    await using file = await SessionFile.open(path);
    return await this.#listed(
      copySession(file, { folder: dirname(file.path), header: childHeader(file), leafId: entryId }),
    );
  }

  /** A new session with the whole tree, in this project or another. */
  async clone(path: string, { cwd }: { cwd?: string } = {}): Promise<SessionRef> {
    await using file = await SessionFile.open(path);
    const folder = cwd === undefined ? dirname(file.path) : await this.#folderFor(cwd);
    const header = { ...childHeader(file), cwd: cwd === undefined ? file.header.cwd : resolve(cwd) };
    return await this.#listed(copySession(file, { folder, header }));
  }

  /** Copies a file from elsewhere in. It keeps its id unless a session here already has it. */
  async import(path: string, { cwd }: { cwd?: string } = {}): Promise<SessionRef> {
    await using file = await SessionFile.open(path);
    const project = cwd === undefined ? file.header.cwd : resolve(cwd);
    const id = (await this.#listing.find(file.header.id)) ? randomUUID() : file.header.id;
    return await this.#listed(
      copySession(file, { folder: await this.#folderFor(project), header: { id, cwd: project } }),
    );
  }

  /** For when its project has moved: the session names the new folder, and goes where pi looks for it from there. */
  async relocate(path: string, cwd: string): Promise<SessionRef> {
    const { id, children } = await this.#family(path);
    const moved = join(await this.#folderFor(cwd), basename(path));
    await this.#holding([path, ...children], async () => {
      const moves = moved !== resolve(path);
      if (moves) refuseExisting(moved);
      await changeHeader(path, { cwd: resolve(cwd) });
      if (!moves) return;
      await moveFile(path, moved);
      await this.#reparent(children, moved);
    });
    return this.#listed({ id, path: moved, cwd: resolve(cwd) });
  }

  /** A mark of ours. The file stays where it is, and pi still lists it. */
  archive(path: string, archived = true): Promise<void> {
    return this.#flag(path, "archived", archived);
  }

  pin(path: string, pinned = true): Promise<void> {
    return this.#flag(path, "pinned", pinned);
  }

  /** Moves it to the trash, and hands its children to its own parent. */
  async delete(path: string): Promise<TrashedSession> {
    const { name, firstMessage, parentSession: parent, children, ancestors } = await this.#family(path);
    return this.#holding([path, ...children], async () => {
      const record = await this.#trash.put({
        path: resolve(path),
        title: name ?? firstMessage.slice(0, 200),
        parent,
        children,
        ancestors,
      });
      await this.#reparent(children, parent);
      return publicPart(record);
    });
  }

  /** Undoes `delete`, for the children too unless they have been moved again since. */
  async restore(trashId: string): Promise<SessionRef> {
    const record = await this.#trash.get(trashId);
    const children = (await this.#listing.list())
      .filter(({ path, parentSession }) => record.children.includes(path) && parentSession === record.parent)
      .map(({ path }) => path);
    await this.#holding(children, async () => {
      await this.#trash.takeOut(record);
      await this.#reparent(children, record.path);
    });
    await using file = await SessionFile.open(record.path);
    return await this.#listed({ id: file.header.id, cwd: file.header.cwd, path: record.path });
  }

  async trashed(): Promise<TrashedSession[]> {
    return (await this.#trash.list()).map(publicPart);
  }

  /** The one change that can't be undone. */
  async purge(trashId: string): Promise<void> {
    await this.#trash.purge(trashId, await this.#listing.list());
  }

  async #flag(path: string, flag: string, value: boolean): Promise<void> {
    await using file = await SessionFile.open(path);
    await this.#listing.flags.set(`${flag}/${markKey(file.header.id, file.path)}`, value);
    await this.#listing.refresh([file.path]);
  }

  async #holding<T>(paths: string[], change: () => Promise<T>): Promise<T> {
    const files = paths.map((path) => resolve(path));
    const held: (AsyncDisposable | undefined)[] = [];
    try {
      for (const path of files) held.push(await this.#lock?.(path));
      return await change();
    } finally {
      for (const lock of held) await lock?.[Symbol.asyncDispose]();
      await this.#listing.refresh(files);
    }
  }

  async #listed(session: SessionRef | Promise<SessionRef>): Promise<SessionRef> {
    await this.#listing.refresh([(await session).path]);
    return session;
  }

  async #family(path: string): Promise<SessionSummary & { children: string[]; ancestors: string[] }> {
    const all = await this.#listing.list();
    const session = all.find((summary) => summary.path === resolve(path));
    if (!session)
      throw new SessionError("not_found", `${path} is not among the sessions of ${this.#listing.locations.agentDir}.`);
    const parents = new Map(all.map((other) => [other.path, other.parentSession]));
    const ancestors = new Set<string>();
    for (
      let above: string | null | undefined = session.parentSession;
      above && !ancestors.has(above);
      above = parents.get(above)
    )
      ancestors.add(above);
    return {
      ...session,
      ancestors: [...ancestors],
      children: all
        .filter((other) => other !== session && other.parentSession === session.path)
        .map((child) => child.path),
    };
  }

  /** A child whose header is damaged keeps its old link, which only leaves it without a parent. */
  async #reparent(children: string[], parent: string | null): Promise<void> {
    for (const child of children) {
      await changeHeader(child, { parentSession: parent ?? undefined }).catch((error: unknown) => {
        if (!(error instanceof SessionError && error.code === "damaged")) throw error;
      });
    }
  }

  async #folderFor(cwd: string): Promise<string> {
    await this.#listing.addProject(resolve(cwd));
    return this.#listing.locations.folderFor(resolve(cwd));
  }
}
