import { copyFile, mkdir } from "node:fs/promises";
import { basename, join } from "node:path";
import { CURRENT_SESSION_VERSION, SessionManager } from "@earendil-works/pi-coding-agent";
import { type Claim, claimSession } from "@pi-workbench/runtime-registry";
import { openSession, type Session } from "@pi-workbench/session-store";
import type { StartParams } from "../../protocol/engine-table.ts";
import { ProtocolError } from "../../protocol/errors.ts";

export async function claimOrRefuse(path: string): Promise<Claim> {
  const claim = await claimSession(path);
  if (claim) return claim;
  throw new ProtocolError(
    "session_busy",
    "Another Pi Workbench, or a terminal, has this session open. Continue there, or quit that one.",
  );
}

/** pi would carry on from a damaged file without a word, and without the history above the damage. */
async function refuseIfDamaged(session: Session): Promise<void> {
  const problem = (await session.problems()).find(({ affectsPi }) => affectsPi);
  if (!problem) return;
  throw new ProtocolError(
    "damaged",
    `Repair this session before you continue it. Line ${problem.line}: ${problem.message}`,
  );
}

/** pi upgrades an old file in place, not atomically, and drops any line it cannot parse. */
async function backUpIfOld(session: Session, agentDir: string): Promise<void> {
  const { path } = session;
  if ((session.header.version ?? 1) >= CURRENT_SESSION_VERSION) return;
  const folder = join(agentDir, "workbench", "backups");
  await mkdir(folder, { recursive: true });
  await copyFile(path, join(folder, `${Date.now()}-${basename(path)}`));
}

/** Comes before pi opens the file, because opening can write. */
export async function claimSaved(path: string, agentDir: string): Promise<Claim> {
  const claim = await claimOrRefuse(path);
  try {
    await using session = await openSession(path);
    await refuseIfDamaged(session);
    await backUpIfOld(session, agentDir);
    return claim;
  } catch (error) {
    await claim.release();
    throw error;
  }
}

export async function openManager({
  id,
  cwd,
  path,
  sessionDir,
  agentDir,
}: StartParams): Promise<{ manager: SessionManager; claim: Claim }> {
  if (path === null) {
    const manager = SessionManager.create(cwd, sessionDir, { id });
    return { manager, claim: await claimOrRefuse(manager.getSessionFile() as string) };
  }
  const claim = await claimSaved(path, agentDir);
  try {
    return { manager: SessionManager.open(path, sessionDir), claim };
  } catch (error) {
    await claim.release();
    throw error;
  }
}
