import { rmSync, statSync, truncateSync } from "node:fs";
import type { SessionEntry, SessionManager } from "@earendil-works/pi-coding-agent";

const guarded = new WeakSet<SessionManager>();

/**
 * On a full disk pi leaves half a line, and would join its next entry to it, which loses that entry and cuts off all the
 * history before it. This takes the half line back.
 */
export function keepAppendsWhole(manager: SessionManager, onFailed: (entry: SessionEntry) => void): void {
  if (guarded.has(manager)) return;
  guarded.add(manager);
  const persist = manager._persist.bind(manager);
  manager._persist = (entry) => {
    const path = manager.getSessionFile() ?? "";
    const size = statSync(path, { throwIfNoEntry: false })?.size;
    try {
      persist(entry);
    } catch (error) {
      const { syscall } = error as NodeJS.ErrnoException;
      if (syscall === "write" && size === undefined) rmSync(path);
      else if (syscall === "write") truncateSync(path, size);
      onFailed(entry);
      throw error;
    }
  };
}
