import { parseSessionName } from "../paths.ts";
import type { Pane } from "./panes.ts";

const compact = (id: string): string => id.replace(/[^a-z0-9]/gi, "");

/** Takes the id's end, which is random. Its start is the time, which sessions made together share. */
export function paneSessionName(cwd: string, sessionId: string): string {
  const folder = cwd
    .replace(/[^\p{L}\p{N}_]+/gu, "-")
    .slice(-60)
    .replace(/^-|-$/g, "");
  return `pi-${folder}-${compact(sessionId).slice(-12)}`;
}

/** Other tools name their panes after the id's start. */
function isNamedFor({ ref, window }: Pane, path: string): boolean {
  const id = compact(parseSessionName(path).id);
  const marks = [id.slice(-12), id.slice(0, 12)];
  return [ref.session, window].some(
    (name) => name.startsWith("pi-") && marks.some((mark) => name.endsWith(`-${mark}`)),
  );
}

/** The session that a dead pane once ran: `@pi_session` if the name agrees, or else the one file that the name fits. */
export function sessionOfDeadPane(pane: Pane, allSessions: () => string[]): string | undefined {
  if (!pane.ref.session.startsWith("pi-") && !pane.window.startsWith("pi-")) return undefined;
  if (pane.hint && isNamedFor(pane, pane.hint)) return pane.hint;
  const fitting = allSessions().filter((path) => isNamedFor(pane, path));
  return fitting.length === 1 ? fitting[0] : undefined;
}
