/** The IPC channel on which a port is asked for and delivered. */
export const PORT_CHANNEL = "pi-workbench:port";

/** The message with which a port reaches the page. */
export const portTag = (machine = ""): string => `${PORT_CHANNEL}:${machine}`;

export interface ConnectOptions {
  demo: boolean;
  /** The id of another machine, which is then what answers. */
  machine?: string;
}

/** All that the preload exposes to the page. */
export interface Bridge {
  requestPort(options: ConnectOptions): void;
}

export const BRIDGE_NAME = "piWorkbench";

/** Main prints this once it has a window, so that the CLI can tell a failed start from a later crash. */
export const STARTED_LINE = "Pi Workbench is running.";

export type ToHost = ({ type: "connect" } & ConnectOptions) | { type: "quit" };
