import type { SessionRef } from "@pi-workbench/agent-host/protocol";
import { create } from "zustand";
import { currentMachine, showMachine, useHost } from "../connection/host.ts";
import { clientOn, hostState } from "../connection/hosts.ts";
import { HERE, machineOf, onMachine } from "../connection/names.ts";
import { askedForDemo } from "../connection/open-port.ts";
import { attempt, closeDialog } from "./overlays.tsx";

/** `session` is an id, or a path where the id is not unique. `at` is the offset of an entry to show. */
export type Route =
  | { view: "session"; session: string; at?: number }
  | { view: "settings"; section?: string | undefined; machine?: string }
  | { view: "home" | "search" | "usage"; machine?: string };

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
  const machine = parameter("machine") ?? HERE;
  if (view === "settings") return { view, section: parameter("section") ?? undefined, machine };
  return { view: view === "search" || view === "usage" ? view : "home", machine };
}

/** The machine changes first, so that no screen is ever drawn with another machine's state. */
function entered(route: Route): Route {
  const machine = route.view === "session" ? machineOf(route.session) : (route.machine ?? HERE);
  // It would save to the machine that is now on screen.
  if (machine !== currentMachine()) closeDialog();
  showMachine(machine);
  return route;
}

export const useNavigation = create<Navigation>(() => ({
  route: entered(routeInAddress()),
  drawerOpen: false,
  showArchived: false,
}));

export function navigate(route: Route, how: "pushState" | "replaceState" = "pushState"): void {
  const query = new URLSearchParams(askedForDemo ? { demo: "1" } : {});
  if (route.view === "session") query.set("session", route.session);
  else if (route.view !== "home") query.set("view", route.view);
  if (route.view === "session" && route.at !== undefined) query.set("at", String(route.at));
  if (route.view === "settings" && route.section) query.set("section", route.section);
  if (route.view !== "session" && route.machine) query.set("machine", route.machine);
  if (`?${query}` !== location.search) history[how](null, "", `?${query}`);
  closeDialog();
  useNavigation.setState({ route: entered(route), drawerOpen: false });
}

export function currentSession(): string | undefined {
  const { route } = useNavigation.getState();
  return route.view === "session" ? route.session : undefined;
}

/** A session as its own machine knows it. By default that is the machine on screen. */
type Ref = Omit<SessionRef, "cwd"> & { machine?: string };

/** The name to call a listed session by. */
export function nameOf({ id, path, machine = currentMachine() }: Ref): string {
  const isAmbiguous =
    id.startsWith("@") || hostState(machine).list.sessions.some((other) => other.id === id && other.path !== path);
  return onMachine(machine, isAmbiguous ? path : id);
}

/** The name of a session that was made from another, and so is on the same machine. */
export const nameBeside = (source: string, made: Ref): string => nameOf({ ...made, machine: machineOf(source) });

export const showSession = (session: string, at?: number): void => navigate({ view: "session", session, at });
export const openSession = (session: Ref, at?: number): void => showSession(nameOf(session), at);

export async function createSession(machine: string, cwd: string): Promise<string> {
  return onMachine(machine, (await clientOn(machine).call("session.create", { cwd })).id);
}

export async function startSession(
  cwd: string,
  { machine = currentMachine(), how }: { machine?: string; how?: "replaceState" } = {},
): Promise<string> {
  const session = await createSession(machine, cwd);
  navigate({ view: "session", session }, how);
  return session;
}

export const startInScratch = async (machine = currentMachine()): Promise<string> =>
  startSession(await clientOn(machine).call("folders.scratch", {}), { machine });

export const enterDemo = (): void => location.assign("?demo=1");
export const leaveDemo = (): void => location.assign("/");

window.addEventListener("popstate", () => useNavigation.setState({ route: entered(routeInAddress()) }));

// A window opened on a folder, or on the demo, begins with a new session there.
const stopWaiting = useHost.subscribe(({ info }) => {
  if (!info) return;
  stopWaiting();
  const folder = parameter("folder") ?? info.demo?.folder;
  if (folder && routeInAddress().view === "home") attempt(startSession(folder, { how: "replaceState" }));
});
