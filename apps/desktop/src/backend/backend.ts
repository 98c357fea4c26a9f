import { homedir } from "node:os";
import { createHost, type Host } from "@pi-workbench/agent-host";
import { type Port, serve } from "@pi-workbench/agent-host/protocol";
import { type AppInfo, appTable } from "../shared/app-table.ts";
import type { ConnectOptions } from "../shared/electron-bridge.ts";
import { browseFolders, scratchFolder } from "./folders.ts";
import { projectHandlers } from "./project/project-handlers.ts";

export interface Workspace {
  host: Host;
  demo: AppInfo["demo"];
  close(): Promise<void>;
}

async function openUsersOwn(): Promise<Workspace> {
  const host = await createHost();
  return { host, demo: null, close: host.close };
}

async function openDemo(): Promise<Workspace> {
  return (await import("../demo/demo.ts")).startDemo();
}

/** What both shells put behind their ports: a host on the user's pi folder and, on request, one for the demo. */
export class Backend {
  readonly #demoOnly: boolean;
  readonly #workspaces = new Map<boolean, Promise<Workspace>>();

  constructor({ demo }: ConnectOptions) {
    this.#demoOnly = demo;
  }

  /** Lists the sessions while the page is still loading. If that fails, the page's own request says why. */
  preload(): void {
    this.#workspace({ demo: false })
      .then(({ host }) => host.handlers.sessions({}, new AbortController().signal))
      .catch(() => {});
  }

  /** A port that is opened before its workspace is ready loses its first messages, so wait for this first. */
  async prepare(options: ConnectOptions): Promise<(port: Port) => void> {
    const { host, demo } = await this.#workspace(options);
    return (port) =>
      void serve(port, appTable, {
        ...host.handlers,
        ...projectHandlers(host),
        "app.info": () => ({ home: homedir(), demo }),
        "folders.browse": ({ path }) => browseFolders(path),
        "folders.scratch": () => scratchFolder(host.store.locations.agentDir),
      });
  }

  async close(): Promise<void> {
    await Promise.allSettled([...this.#workspaces.values()].map(async (workspace) => (await workspace).close()));
  }

  #workspace(options: ConnectOptions): Promise<Workspace> {
    const isDemo = this.#demoOnly || options.demo;
    const workspace = this.#workspaces.get(isDemo) ?? (isDemo ? openDemo() : openUsersOwn());
    this.#workspaces.set(isDemo, workspace);
    return workspace.catch((error: unknown) => {
      this.#workspaces.delete(isDemo);
      throw error;
    });
  }
}
