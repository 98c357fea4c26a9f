import { Client, type ConnectionStatus } from "@pi-workbench/agent-host/client";
import type { CatalogState, SessionListState } from "@pi-workbench/agent-host/protocol";
import { create } from "zustand";
import { type AppInfo, appTable } from "../../shared/app-table.ts";
import { openPort } from "./open-port.ts";

interface HostState {
  status: ConnectionStatus;
  info?: AppInfo;
  list: SessionListState;
  listError?: string;
  catalog: CatalogState;
}

export const useHost = create<HostState>(() => ({
  status: { state: "connecting" },
  list: { loading: true, indexing: null, sessions: [], activity: {}, unsaved: [], unread: [] },
  catalog: { status: "loading" },
}));

export const client = new Client(appTable, openPort, {
  onStatus(status) {
    useHost.setState({ status });
    if (status.state === "open")
      client.call("app.info", {}).then(
        (info) => useHost.setState({ info }),
        () => {},
      );
  },
});

client.subscribe(
  "sessions",
  {},
  {
    next: (list) => useHost.setState({ list, listError: undefined }),
    error: ({ message }) => useHost.setState({ listError: message }),
  },
);
client.subscribe("catalog", {}, { next: (catalog) => useHost.setState({ catalog }) });

/** Call when a prompt is likely. If it fails, the prompt only starts a little later. */
export function warmUp(): void {
  client.call("engines.warmUp", {}).catch(() => {});
}
