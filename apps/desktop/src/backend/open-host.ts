import { homedir } from "node:os";
import { createHost, type Host } from "@pi-workbench/agent-host";
import { type Port, serve } from "@pi-workbench/agent-host/protocol";
import { type AppInfo, appTable } from "../shared/app-table.ts";
import { activitySource } from "./activity.ts";
import { bundledExtensions } from "./bundled.ts";
import { capabilitiesHandlers } from "./capabilities/handlers.ts";
import { browseFolders, scratchFolder } from "./folders.ts";
import { Machines } from "./machines/machines.ts";
import { projectHandlers } from "./project/project-handlers.ts";
import { lazyWorkspace } from "./workspace/lazy-workspace.ts";

export interface Workspace {
  host: Host;
  demo: AppInfo["demo"];
  close(): Promise<void>;
}

/** A host with the app's own rows beside its own. */
export interface AppHost {
  host: Host;
  /** With `machine`, the port is served by that machine. */
  attach(port: Port, machine?: string): void;
  hasClients(): boolean;
  /** Whether anything would be cut short by closing. */
  isBusy(): Promise<boolean>;
  close(): Promise<void>;
}

async function openUsersOwn(): Promise<Workspace> {
  const host = await createHost({ engine: { bundled: bundledExtensions() } });
  return { host, demo: null, close: host.close };
}

export async function openHost(isDemo: boolean, webLink: () => string | null): Promise<AppHost> {
  const { host, demo, close } = await (isDemo ? (await import("../demo/demo.ts")).startDemo() : openUsersOwn());
  const { agentDir } = host.store.locations;
  const tools = lazyWorkspace(host);
  const machines = new Machines(agentDir);
  let clients = 0;

  function attach(port: Port): void {
    clients++;
    void serve(port, appTable, {
      ...host.handlers,
      ...projectHandlers(host),
      ...tools.handlers,
      ...capabilitiesHandlers(agentDir),
      ...machines.handlers,
      "app.info": () => ({ home: homedir(), demo }),
      "app.activity": async (nothing, signal) => activitySource(await host.handlers.sessions(nothing, signal)),
      "app.webLink": webLink,
      "offline.asOf": () => null,
      "folders.browse": ({ path }) => browseFolders(path),
      "folders.scratch": () => scratchFolder(agentDir),
    }).then(() => clients--);
  }

  return {
    host,
    attach: (port, machine) => (machine ? machines.attach(machine, port) : attach(port)),
    hasClients: () => clients > 0,
    isBusy: async () => host.isBusy || (await tools.isBusy()),
    close: () => Promise.all([machines.close(), host.close()]).finally(tools.close).finally(close).then(),
  };
}
