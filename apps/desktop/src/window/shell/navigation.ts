import type { SessionRef } from "@pi-workbench/agent-host/protocol";
import { create } from "zustand";
import { client, useHost } from "../connection/host.ts";
import { askedForDemo } from "../connection/open-port.ts";
import { attempt, closeDialog } from "./overlays.tsx";

/** `session` is an id, or a path where the id is not unique. `at` is the offset of an entry to show. */
export type Route =
  | { view: "session"; session: string; at?: number }
  | { view: "settings"; section?: string | undefined }
  | { view: "home" | "search" | "usage" };

interface Navigation {
  route: Route;
  /** On a narrow window the sidebar is a drawer. */
  drawerOpen: boolean;
  showArchived: boolean;
}

const parameter = (name: string): string | null => new URLSearchParams(location.search).get(name);

function routeInAddress(): Route {
  const [session, at, view] = ["session", "at", "view"].map(parameter);
  if (session) return { view: "session", session, at: at ? Number(at) : undefined };
  if (view === "settings") return { view, section: parameter("section") ?? undefined };
  return { view: view === "search" || view === "usage" ? view : "home" };
}

export const useNavigation = create<Navigation>(() => ({
  route: routeInAddress(),
  drawerOpen: false,
  showArchived: false,
}));

export function navigate(route: Route, how: "pushState" | "replaceState" = "pushState"): void {
  const query = new URLSearchParams(askedForDemo ? { demo: "1" } : {});
  if (route.view === "session") query.set("session", route.session);
  else if (route.view !== "home") query.set("view", route.view);
  if (route.view === "session" && route.at !== undefined) query.set("at", String(route.at));
  if (route.view === "settings" && route.section) query.set("section", route.section);
  if (`?${query}` !== location.search) history[how](null, "", `?${query}`);
  closeDialog();
  useNavigation.setState({ route, drawerOpen: false });
}

export function currentSession(): string | undefined {
  const { route } = useNavigation.getState();
  return route.view === "session" ? route.session : undefined;
}

/** The name to call a listed session by. */
export function nameOf({ id, path }: Omit<SessionRef, "cwd">): string {
  return useHost.getState().list.sessions.some((other) => other.id === id && other.path !== path) ? path : id;
}

export const openSession = (session: Omit<SessionRef, "cwd">, at?: number): void =>
  navigate({ view: "session", session: nameOf(session), at });

export async function startSession(cwd: string, how?: "replaceState"): Promise<string> {
  const { id } = await client.call("session.create", { cwd });
  navigate({ view: "session", session: id }, how);
  return id;
}

export const startInScratch = async (): Promise<string> => startSession(await client.call("folders.scratch", {}));

export const enterDemo = (): void => location.assign("?demo=1");
export const leaveDemo = (): void => location.assign("/");

window.addEventListener("popstate", () => useNavigation.setState({ route: routeInAddress() }));

// A window opened on a folder, or on the demo, begins with a new session there.
const stopWaiting = useHost.subscribe(({ info }) => {
  if (!info) return;
  stopWaiting();
  const folder = parameter("folder") ?? info.demo?.folder;
  if (folder && routeInAddress().view === "home") attempt(startSession(folder, "replaceState"));
});
