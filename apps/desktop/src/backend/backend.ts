import type { Port } from "@pi-workbench/agent-host/protocol";
import { joinPorts, linePort } from "../host-socket/line-port.ts";
import { connectToHost, type Listening, listenAsHost, whenSettled } from "../host-socket/socket.ts";
import type { ConnectOptions } from "../shared/electron-bridge.ts";
import type { AppHost } from "./open-host.ts";

type Attach = (port: Port) => void;

/**
 * What every shell puts behind its ports: the one host of the user's pi folder and, on request, one for the demo.
 * If another process is that host, ports are passed on to it, and when it ends this one takes its place.
 */
export class Backend {
  /** In browser mode, the link that opens the app. */
  webLink: string | null = null;
  readonly #demoOnly: boolean;
  readonly #hosts = new Map<boolean, Promise<AppHost>>();
  #listening: Promise<Listening | undefined> = Promise.resolve(undefined);
  #closing: Promise<void> | undefined;

  constructor({ demo }: ConnectOptions) {
    this.#demoOnly = demo;
  }

  /** Lists the sessions while the page is still loading. If that fails, the page's own request says why. */
  async preload(): Promise<void> {
    try {
      if (!this.#demoOnly && !(await this.becomeHost())) return;
      await (await this.#open(this.#demoOnly)).host.handlers.sessions({}, new AbortController().signal);
    } catch {}
  }

  /** False if another process is the host. */
  async becomeHost(): Promise<boolean> {
    const listen = (): Promise<Listening | undefined> => listenAsHost((machine) => this.#attacher(false, machine));
    this.#listening = this.#listening.then((listening) => listening ?? (this.#closing ? undefined : listen()), listen);
    return (await this.#listening) !== undefined;
  }

  /** A port that is opened before its host is ready loses its first messages, so wait for this first. */
  prepare({ demo, machine }: ConnectOptions): Promise<Attach> {
    if (this.#demoOnly || demo) return this.#attacher(true, machine);
    return whenSettled(async (): Promise<Attach | undefined> => {
      if (await this.becomeHost()) return this.#attacher(false, machine);
      const socket = await connectToHost(machine);
      return socket && ((port) => joinPorts(port, linePort(socket, socket)));
    });
  }

  async hasClients(): Promise<boolean> {
    return (await this.#hosts.get(false))?.hasClients() ?? false;
  }

  /** Whether closing would cut work short. Work in a host that is another process would go on. */
  async isBusy(): Promise<boolean> {
    return (await this.#hosts.get(false))?.isBusy() ?? false;
  }

  /** A second call waits for the first, so that a second signal cannot end the process before runs are saved. */
  close(): Promise<void> {
    this.#closing ??= this.#close();
    return this.#closing;
  }

  async #close(): Promise<void> {
    const listening = await this.#listening.catch(() => undefined);
    listening?.close();
    await Promise.allSettled([...this.#hosts.values()].map(async (host) => (await host).close()));
    await listening?.release();
  }

  async #attacher(isDemo: boolean, machine: string | undefined): Promise<Attach> {
    const host = await this.#open(isDemo);
    return (port) => host.attach(port, machine);
  }

  #open(isDemo: boolean): Promise<AppHost> {
    const open = async (): Promise<AppHost> => (await import("./open-host.ts")).openHost(isDemo, () => this.webLink);
    const host = this.#hosts.get(isDemo) ?? open();
    this.#hosts.set(isDemo, host);
    return host.catch((error: unknown) => {
      this.#hosts.delete(isDemo);
      throw error;
    });
  }
}
