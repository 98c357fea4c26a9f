import { ProtocolError } from "../protocol/errors.ts";
import type { Port } from "../protocol/port.ts";
import type { DeltaOf, MethodName, ParamsOf, ResultOf, StateOf, Table, Topic, TopicName } from "../protocol/table.ts";
import { type ClientMessage, MAX_MESSAGE_BYTES, PROTOCOL_VERSION, type ServerMessage } from "../protocol/wire.ts";

export type ConnectionStatus =
  | { state: "connecting" }
  /** `instance` changes when the other end is a new process. */
  | { state: "open"; instance: string }
  | { state: "reconnecting" }
  | { state: "closed"; error: ProtocolError };

export interface ClientOptions {
  onStatus?(status: ConnectionStatus): void;
}

export interface Observer<State, Delta> {
  /** `deltas` is empty for a snapshot. */
  next(state: State, deltas: Delta[]): void;
  /** The subscription was refused. It is tried again after a reconnect. */
  error?(error: ProtocolError): void;
}

interface Subscription {
  id: number;
  name: string;
  params: unknown;
  observer: Observer<unknown, unknown>;
  state?: unknown;
  seq: number;
}

/** Often while a host may be restarting, then seldom: browsers hold back a page whose sockets keep failing. */
const RETRY_DELAYS_MS = [100, 250, 250, 500, 500, 500, 500, 500, 1000, 1000];
const disconnected = (): ProtocolError => new ProtocolError("disconnected", "The connection to the host was lost.");

export class Client<T extends Table> {
  readonly #table: T;
  readonly #reopen: (() => Port | Promise<Port>) | undefined;
  readonly #options: ClientOptions;
  readonly #calls = new Map<number, { resolve(value: unknown): void; reject(error: ProtocolError): void }>();
  readonly #subscriptions = new Map<number, Subscription>();
  #status: ConnectionStatus = { state: "connecting" };
  #port: Port | undefined;
  #unsent: ClientMessage[] = [];
  #lastId = 0;
  #failures = 0;
  #retry: ReturnType<typeof setTimeout> | undefined;

  constructor(table: T, port: Port | (() => Port | Promise<Port>), options: ClientOptions = {}) {
    this.#table = table;
    this.#options = options;
    if (typeof port === "function") {
      this.#reopen = port;
      void this.#open(port);
    } else this.#adopt(port);
  }

  get status(): ConnectionStatus {
    return this.#status;
  }

  call<Name extends MethodName<T>>(
    name: Name,
    params: ParamsOf<T[Name]>,
    signal?: AbortSignal,
  ): Promise<ResultOf<T[Name]>> {
    if (this.#status.state === "closed") return Promise.reject(this.#status.error);
    if (this.#status.state === "reconnecting") return Promise.reject(disconnected());
    const id = ++this.#lastId;
    const cancel = (): void => {
      this.#calls.get(id)?.reject(new ProtocolError("cancelled", `${name} was cancelled.`));
      this.#send({ type: "cancel", id });
    };
    return new Promise<ResultOf<T[Name]>>((resolve, reject) => {
      this.#calls.set(id, { resolve, reject });
      if (signal?.aborted) return cancel();
      signal?.addEventListener("abort", cancel);
      this.#send({ type: "call", id, name, params });
    }).finally(() => {
      this.#calls.delete(id);
      signal?.removeEventListener("abort", cancel);
    });
  }

  /** Returns the function that unsubscribes. */
  subscribe<Name extends TopicName<T>>(
    name: Name,
    params: ParamsOf<T[Name]>,
    observer: Observer<StateOf<T[Name]>, DeltaOf<T[Name]>>,
  ): () => void {
    const subscription: Subscription = { id: 0, name, params, observer, seq: 0 };
    this.#requestSnapshot(subscription);
    return () => this.#drop(subscription);
  }

  close(error: ProtocolError = disconnected()): void {
    if (this.#status.state === "closed") return;
    clearTimeout(this.#retry);
    const port = this.#port;
    this.#abandon(error);
    this.#setStatus({ state: "closed", error });
    port?.close();
  }

  async #open(open: () => Port | Promise<Port>): Promise<void> {
    try {
      const port = await open();
      if (this.#status.state === "closed") port.close();
      else this.#adopt(port);
    } catch {
      this.#lost();
    }
  }

  #adopt(port: Port): void {
    this.#port = port;
    port.listen({
      message: (text) => this.#port === port && this.#receive(JSON.parse(text)),
      close: () => this.#port === port && this.#lost(),
    });
    this.#send({ type: "hello", version: PROTOCOL_VERSION });
    for (const subscription of [...this.#subscriptions.values()]) this.#requestSnapshot(subscription);
    for (const message of this.#unsent.splice(0)) this.#send(message);
  }

  #lost(): void {
    const reopen = this.#reopen;
    if (!reopen || this.#status.state === "closed") {
      this.close();
      return;
    }
    this.#abandon(disconnected());
    this.#setStatus({ state: "reconnecting" });
    this.#retry = setTimeout(() => this.#open(reopen), RETRY_DELAYS_MS[this.#failures++] ?? 2000);
  }

  #abandon(error: ProtocolError): void {
    this.#port = undefined;
    this.#unsent = [];
    for (const call of this.#calls.values()) call.reject(error);
  }

  #setStatus(status: ConnectionStatus): void {
    this.#status = status;
    this.#options.onStatus?.(status);
  }

  #send(message: ClientMessage): void {
    const text = JSON.stringify(message);
    // The other end could only close the connection, and every other call with it.
    if (text.length > MAX_MESSAGE_BYTES) throw new ProtocolError("too_large", "A request can be at most 64 MB.");
    if (this.#port) this.#port.send(text);
    else if (message.type === "call" || message.type === "cancel") this.#unsent.push(message);
  }

  #drop({ id }: Subscription): void {
    if (this.#subscriptions.delete(id)) this.#send({ type: "unsubscribe", id });
  }

  /** Under a new id, so that deltas still in flight for the old one are ignored. */
  #requestSnapshot(subscription: Subscription): void {
    this.#drop(subscription);
    subscription.id = ++this.#lastId;
    subscription.seq = 0;
    const { id, name, params } = subscription;
    this.#subscriptions.set(id, subscription);
    this.#send({ type: "subscribe", id, name, params });
  }

  #receive(message: ServerMessage): void {
    if (message.type === "hello") {
      this.#failures = 0;
      if (message.version === PROTOCOL_VERSION) this.#setStatus({ state: "open", instance: message.instance });
      else {
        const text = `The host speaks protocol ${message.version} and this client ${PROTOCOL_VERSION}. Update the older one.`;
        this.close(new ProtocolError("version_mismatch", text));
      }
      return;
    }
    if (message.id === null) return;
    const call = this.#calls.get(message.id);
    const subscription = this.#subscriptions.get(message.id);
    if (message.type === "result") call?.resolve(message.value);
    else if (message.type === "error") {
      const error = new ProtocolError(message.error.code, message.error.message, message.error.data);
      call?.reject(error);
      subscription?.observer.error?.(error);
    } else if (subscription) this.#fold(subscription, message);
  }

  #fold(subscription: Subscription, message: Extract<ServerMessage, { type: "snapshot" | "deltas" }>): void {
    if (message.type === "snapshot") {
      subscription.state = message.state;
      subscription.observer.next(message.state, []);
    } else if (message.seq === subscription.seq + 1) {
      const topic = this.#table[subscription.name] as Topic;
      subscription.seq++;
      for (const delta of message.deltas) subscription.state = topic.reduce(subscription.state, delta);
      subscription.observer.next(subscription.state, message.deltas);
    } else if (message.seq > subscription.seq) this.#requestSnapshot(subscription);
  }
}
