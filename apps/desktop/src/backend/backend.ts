import { homedir } from "node:os";
import { createHost, type Host } from "@pi-workbench/agent-host";
import { type Port, serve } from "@pi-workbench/agent-host/protocol";
import { type AppInfo, appTable } from "../shared/app-table.ts";
import type { ConnectOptions } from "../shared/electron-bridge.ts";
import { bundledExtensions } from "./bundled.ts";
import { browseFolders, scratchFolder } from "./folders.ts";
import { projectHandlers } from "./project/project-handlers.ts";
import { type LazyWorkspace, lazyWorkspace } from "./workspace/lazy-workspace.ts";

export interface Workspace {
  host: Host;
  demo: AppInfo["demo"];
  close(): Promise<void>;
}

async function openUsersOwn(): Promise<Workspace> {
  const host = await createHost({ engine: { bundled: bundledExtensions() } });
  return { host, demo: null, close: host.close };
}

async function openDemo(): Promise<Workspace> {
  return (await import("../demo/demo.ts")).startDemo();
}

/** The window's git, file and terminal rows end with the host that they work on. */
function withTools({ close, ...opened }: Workspace): Workspace & { tools: LazyWorkspace } {
  const tools = lazyWorkspace(opened.host);
  return { ...opened, tools, close: () => opened.host.close().finally(tools.close).finally(close) };
}

/** What both shells put behind their ports: a host on the user's pi folder and, on request, one for the demo. */
export class Backend {
  readonly #demoOnly: boolean;
  readonly #workspaces = new Map<boolean, Promise<ReturnType<typeof withTools>>>();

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
    const { host, demo, tools } = await this.#workspace(options);
    return (port) =>
      void serve(port, appTable, {
        ...host.handlers,
        ...projectHandlers(host),
        ...tools.handlers,
        "app.info": () => ({ home: homedir(), demo }),
        "folders.browse": ({ path }) => browseFolders(path),
        "folders.scratch": () => scratchFolder(host.store.locations.agentDir),
      });
  }

  async close(): Promise<void> {
    await Promise.allSettled([...this.#workspaces.values()].map(async (workspace) => (await workspace).close()));
  }

  #workspace(options: ConnectOptions): Promise<ReturnType<typeof withTools>> {
    const isDemo = this.#demoOnly || options.demo;
    const workspace = this.#workspaces.get(isDemo) ?? (isDemo ? openDemo() : openUsersOwn()).then(withTools);
    this.#workspaces.set(isDemo, workspace);
    return workspace.catch((error: unknown) => {
      this.#workspaces.delete(isDemo);
      throw error;
    });
  }
}
