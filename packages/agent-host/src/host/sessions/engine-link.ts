import type { EngineDelta } from "../../protocol/engine-table.ts";
import type { ProtocolError } from "../../protocol/errors.ts";
import type { Engine } from "../engines/engine.ts";
import type { SessionView } from "./session-view.ts";

export interface LinkOwner {
  readonly view: SessionView;
  receive(link: EngineLink, delta: EngineDelta): Promise<void>;
  engineEnded(link: EngineLink, error: ProtocolError): Promise<void>;
  review(): void;
}

/** One engine's life, from the wish for it to its end. An extension can hand it from one session to another. */
export class EngineLink {
  owner: LinkOwner;
  engine: Engine | undefined;
  readonly started: Promise<Engine>;
  /** Resolves once the view shows that the engine is gone. */
  ended: Promise<void> | undefined;
  ready = false;
  cancelled = false;
  calls = 0;
  hasBackgroundWork = false;
  #relayed: Promise<void> = Promise.resolve();

  constructor(owner: LinkOwner, start: (link: EngineLink) => Promise<Engine>) {
    this.owner = owner;
    this.started = Promise.resolve(this).then(start);
  }

  connect(engine: Engine): void {
    this.engine = engine;
    this.ended = engine.ended.then((error) => this.inOrder((owner) => owner.engineEnded(this, error)));
    const next = (_state: unknown, deltas: EngineDelta[]): void => {
      for (const delta of deltas) void this.inOrder((owner) => owner.receive(this, delta));
      void this.inOrder((owner) => owner.review());
    };
    engine.client.subscribe("live", {}, { next });
  }

  /** Runs after everything that the engine has said so far. */
  inOrder(work: (owner: LinkOwner) => void | Promise<void> = () => {}): Promise<void> {
    this.#relayed = this.#relayed.then(() => this.owner.view.inOrder(() => work(this.owner)));
    return this.#relayed;
  }
}
