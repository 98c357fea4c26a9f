import type { AppActivity } from "./app-table.ts";

/** The IPC channel on which a port is asked for and delivered. */
export const PORT_CHANNEL = "pi-workbench:port";
/** From the page to main: a `ShellRequests` name and its argument. */
export const REQUEST_CHANNEL = "pi-workbench:request";
/** From main to the page: an `Order`. */
export const ORDER_CHANNEL = "pi-workbench:order";

/** The message with which a port reaches the page. */
export const portTag = (machine = ""): string => `${PORT_CHANNEL}:${machine}`;

export interface ConnectOptions {
  demo: boolean;
  /** The id of another machine, which is then what answers. */
  machine?: string;
}

export interface MenuCommand {
  /** The command's usual shortcut. */
  id: string;
  menu: "file" | "go" | "session" | "help";
  title: string;
  keys: string;
}

/** What the native parts of the app take from the page. */
export interface PageState {
  language: "en" | "zh-CN";
  theme: "system" | "light" | "dark";
  notifications: boolean;
  commands: MenuCommand[];
  /** On the user's other machines. */
  elsewhere: { running: number; waiting: number };
}

export interface ShellRequests {
  report(state: PageState): void;
  pickFolder(initialPath: string): Promise<string | undefined>;
  newWindow(session: string | undefined): void;
  showWindow(nothing?: undefined): void;
  showMenu(nothing?: undefined): void;
  logTail(nothing?: undefined): Promise<string>;
}

export type Order = { type: "command"; id: string } | { type: "open"; session: string };

/** All that the preload exposes to the page. */
export interface Bridge {
  requestPort(options: ConnectOptions): void;
  request<Name extends keyof ShellRequests>(
    name: Name,
    argument: Parameters<ShellRequests[Name]>[0],
  ): Promise<Awaited<ReturnType<ShellRequests[Name]>>>;
  onOrder(listener: (order: Order) => void): void;
  /** Of a `File` that is on disk. Otherwise empty. */
  pathOf(file: object): string;
}

export const BRIDGE_NAME = "piWorkbench";

/** Main prints this once it has a window, so that the CLI can tell a failed start from a later crash. */
export const STARTED_LINE = "Pi Workbench is running.";

export type ToHost = ({ type: "connect" } & ConnectOptions) | { type: "isBusy" } | { type: "quit" };
export type FromHost = { type: "activity"; activity: AppActivity } | { type: "isBusy"; isBusy: boolean };
