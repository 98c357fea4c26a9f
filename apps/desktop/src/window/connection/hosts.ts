import { Client, type ConnectionStatus } from "@pi-workbench/agent-host/client";
import type { Activity, CatalogState, SessionListState, TerminalsState } from "@pi-workbench/agent-host/protocol";
import { create } from "zustand";
import { type AppInfo, type AppTable, appTable } from "../../shared/app-table.ts";
import { HERE } from "./names.ts";
import { openPort } from "./open-port.ts";

export interface HostState {
  machine: string;
  /** Another machine is `reconnecting` for as long as it is offline. */
  status: ConnectionStatus;
  info?: AppInfo;
  list: SessionListState;
  listError?: string;
  catalog: CatalogState;
  terminals: TerminalsState;
}

export const unheardFrom = (machine: string): HostState => ({
  machine,
  status: { state: "connecting" },
  list: { loading: true, indexing: null, sessions: [], activity: {}, unsaved: [], unread: [] },
  catalog: { status: "loading" },
  terminals: { live: [], extension: "installed", hasPanes: false, machine: "" },
});

/** By machine. */
export const useHosts = create<Record<string, HostState>>(() => ({}));

export const allHosts = (): HostState[] => Object.values(useHosts.getState());
export const hostState = (machine: string): HostState => useHosts.getState()[machine] ?? unheardFrom(machine);

/** On every machine that is connected. */
export const countOf = (hosts: Record<string, HostState>, wanted: Activity): number =>
  Object.values(hosts)
    .flatMap(({ status, list }) => (status.state === "open" ? Object.values(list.activity) : []))
    .filter((activity) => activity === wanted).length;

const clients = new Map<string, Client<AppTable>>();

function connect(machine: string): Client<AppTable> {
  const show = (changes: Partial<HostState>): void =>
    void (clients.has(machine) && useHosts.setState({ [machine]: { ...hostState(machine), ...changes } }));
  const client: Client<AppTable> = new Client(appTable, () => openPort(machine), {
    onStatus(status) {
      if (machine === HERE || status.state !== "open") show({ status });
      if (status.state === "open")
        client.call("app.info", {}).then(
          (info) => show({ info, status: info.offline ? { state: "reconnecting" } : status }),
          () => {},
        );
    },
  });
  clients.set(machine, client);
  client.subscribe(
    "sessions",
    {},
    {
      next: (list) => show({ list, listError: undefined }),
      error: ({ message }) => show({ listError: message }),
    },
  );
  client.subscribe("catalog", {}, { next: (catalog) => show({ catalog }) });
  client.subscribe("terminals", {}, { next: (terminals) => show({ terminals }) });
  return client;
}

export const clientOn = (machine: string): Client<AppTable> => clients.get(machine) ?? connect(machine);

export function forgetHost(machine: string): void {
  const client = clients.get(machine);
  clients.delete(machine);
  client?.close();
  useHosts.setState(({ [machine]: _forgotten, ...others }) => others, true);
}

/** Calls back with each machine whose state has changed. */
export function watchHosts(listener: (host: HostState, before: HostState) => void): void {
  useHosts.subscribe((hosts, before) => {
    for (const host of Object.values(hosts))
      if (host !== before[host.machine]) listener(host, before[host.machine] ?? unheardFrom(host.machine));
  });
}
