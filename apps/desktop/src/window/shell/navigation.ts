import { messageOf } from "@pi-workbench/agent-host/protocol";
import type { SessionSummary } from "@pi-workbench/session-store/entries";
import { create } from "zustand";
import { client, useHost } from "../connection/host.ts";
import { askedForDemo } from "../connection/open-port.ts";
import { createSession } from "../session/unsaved-sessions.ts";

interface Navigation {
  /** An id, or a path where the id is not unique. */
  session: string | null;
  dialog: "folder" | "models" | null;
  /** On a narrow window the sidebar is a drawer. */
  drawerOpen: boolean;
  /** Why the last new session could not be started. */
  problem?: string;
}

const parameter = (name: string): string | null => new URLSearchParams(location.search).get(name);

export const useNavigation = create<Navigation>(() => ({
  session: parameter("session"),
  dialog: null,
  drawerOpen: false,
}));

/** What the session on screen turned out to be, once it has loaded. */
export const useOpenSession = create<{ cwd: string | null; path: string | null }>(() => ({ cwd: null, path: null }));

export const showDialog = (dialog: Navigation["dialog"]): void => useNavigation.setState({ dialog });

function show(session: string, how: "pushState" | "replaceState" = "pushState"): void {
  const query = new URLSearchParams({ ...(askedForDemo && { demo: "1" }), session });
  if (session !== parameter("session")) history[how](null, "", `?${query}`);
  useNavigation.setState({ session, dialog: null, drawerOpen: false, problem: undefined });
}

export function openSession({ id, path }: SessionSummary): void {
  const shared = useHost.getState().list.sessions.some((other) => other.id === id && other.path !== path);
  show(shared ? path : id);
}

export const startSession = async (folder: string): Promise<void> => show(await createSession(folder));
export const startInScratch = async (): Promise<void> => startSession(await client.call("folders.scratch", {}));

export function reportIfFails(starting: Promise<void>): void {
  starting.catch((error: unknown) => useNavigation.setState({ problem: messageOf(error), drawerOpen: false }));
}

/** In the project on screen. If there is none, or its folder is gone, the user picks one. */
export function startSessionHere(): void {
  const { cwd } = useOpenSession.getState();
  if (cwd) startSession(cwd).catch(() => showDialog("folder"));
  else showDialog("folder");
}

export const enterDemo = (): void => location.assign("?demo=1");
export const leaveDemo = (): void => location.assign("/");

window.addEventListener("popstate", () => useNavigation.setState({ session: parameter("session") }));

// A window opened on a folder, or on the demo, begins with a new session there.
const stopWaiting = useHost.subscribe(({ info }) => {
  if (!info) return;
  stopWaiting();
  const folder = parameter("folder") ?? info.demo?.folder;
  if (folder && !parameter("session")) reportIfFails(createSession(folder).then((id) => show(id, "replaceState")));
});
