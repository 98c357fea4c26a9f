import type { Run } from "@pi-workbench/agent-host/protocol";
import { holdsSession, type LiveSession } from "@pi-workbench/runtime-registry/types";
import type { RuntimeMarksProps } from "@pi-workbench/ui-kit";
import { create } from "zustand";
import { useHost } from "../connection/host.ts";
import { words } from "../language/words.ts";
import { type SessionModel, useSession } from "../session/session-model.ts";

/** By session: the request to continue here that is still waiting. */
export const useTakeOvers = create<Record<string, AbortController | undefined>>(() => ({}));

export const isOutside = ({ source, blocked }: LiveSession): boolean => source !== "engine" && !blocked;

/** The terminal or dead pane that has a session. One without a file yet goes by its id. */
export function terminalOf(live: LiveSession[], session: { id: string; path: string | null }): LiveSession | undefined {
  const { id, path } = session;
  return live.find(
    (other) => isOutside(other) && (path === null ? other.sessionId === id : other.sessionPath === path),
  );
}

export function useTerminalOf(model: SessionModel): LiveSession | undefined {
  const session = useSession(model, ({ id, path }) => ({ id, path }));
  return useHost(({ terminals }) => terminalOf(terminals.live, session));
}

export function useIsHeldElsewhere(model: SessionModel): boolean {
  const live = useTerminalOf(model);
  return live !== undefined && holdsSession(live);
}

const AT_REST: Run = { phase: "idle" };

/** A terminal that waits for the user is not working. */
export const useRunAsShown = (model: SessionModel, run: Run): Run =>
  useTerminalOf(model)?.activity === "waiting" ? AT_REST : run;

export function marksOf({ location, activity, source, machine }: LiveSession, hostName: string): RuntimeMarksProps {
  const w = words().terminals;
  const guess = source === "guess";
  const isHere = machine === hostName;
  const place = isHere ? w.locations[location] : w.onMachine(w.locations[location], machine);
  return {
    location,
    activity,
    guess,
    locationLabel: guess ? w.guessed(place) : place,
    activityLabel: w.activities[activity],
  };
}
