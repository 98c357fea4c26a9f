import { type LiveSession, openRegistry, type Registry } from "@pi-workbench/runtime-registry";
import { SessionLocations } from "@pi-workbench/session-store";
import { printColumns, printJson } from "./print.ts";

export function localRegistry(): Registry {
  const locations = new SessionLocations();
  return openRegistry({ agentDir: locations.agentDir, folderFor: (cwd) => locations.folderFor(cwd) });
}

function row(live: LiveSession): string[] {
  const { pid, location, activity, pane, tty, machine, source, blocked, parentId } = live;
  const notes = [
    source === "guess" && "a guess",
    blocked && "waits to take over",
    parentId && `subagent of ${parentId}`,
  ];
  const session = [live.sessionId, ...notes.flatMap((note) => (note ? `(${note})` : []))].join(" ");
  return [String(pid), location, activity, machine, pane?.session ?? tty ?? "-", live.cwd, session];
}

export async function ps({ json, via }: { json?: boolean; via?: string }): Promise<void> {
  const live = via
    ? await (await import("./via.ts")).via(via, (host) => host.call("terminals.list", {}))
    : await localRegistry().scan();
  if (json) printJson(live);
  else if (live.length === 0) console.error("No pi has a session open.");
  else printColumns([["PID", "LOCATION", "ACTIVITY", "MACHINE", "AT", "FOLDER", "SESSION"], ...live.map(row)]);
}
