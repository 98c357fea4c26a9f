/** The IPC channel on which a port is asked for and delivered, and the tag under which it reaches the page. */
export const PORT_CHANNEL = "pi-workbench:port";

export interface ConnectOptions {
  demo: boolean;
}

/** All that the preload exposes to the page. */
export interface Bridge {
  requestPort(options: ConnectOptions): void;
}

export const BRIDGE_NAME = "piWorkbench";

/** Main prints this once it has a window, so that the CLI can tell a failed start from a later crash. */
export const STARTED_LINE = "Pi Workbench is running.";

export type ToHost = ({ type: "connect" } & ConnectOptions) | { type: "quit" };
