import { Client } from "../../client/client.ts";
import { type EngineTable, engineTable } from "../../protocol/engine-table.ts";
import { ProtocolError } from "../../protocol/errors.ts";
import type { LaunchedEngine } from "../../protocol/launcher.ts";
import type { MethodName, ParamsOf, ResultOf } from "../../protocol/table.ts";

const KILL_AFTER_MS = 5000;

/** The host's handle on one engine. */
export class Engine {
  readonly client: Client<EngineTable>;
  /** Resolves when the engine is gone: to `cancelled` if the host closed it, or else to `engine_crashed`. */
  readonly ended: Promise<ProtocolError>;
  /** Does nothing to an engine in this process. */
  readonly kill: () => void;
  #closing = false;

  constructor({ port, ended, kill }: LaunchedEngine) {
    this.kill = () => kill?.();
    this.ended = ended.then((reason) =>
      this.#closing
        ? new ProtocolError("cancelled", "The agent was stopped.")
        : new ProtocolError("engine_crashed", `This session's agent stopped unexpectedly: ${reason}`),
    );
    this.client = new Client(engineTable, port, {
      onStatus({ state }) {
        if (state !== "closed" || !kill) return;
        const timer = setTimeout(kill, KILL_AFTER_MS);
        void ended.then(() => clearTimeout(timer));
      },
    });
    void ended.then(() => this.client.close());
  }

  async call<Name extends MethodName<EngineTable>>(
    name: Name,
    params: ParamsOf<EngineTable[Name]>,
  ): Promise<ResultOf<EngineTable[Name]>> {
    try {
      return await this.client.call(name, params);
    } catch (error) {
      throw error instanceof ProtocolError && error.code === "disconnected" ? await this.ended : error;
    }
  }

  async close(): Promise<void> {
    this.#closing = true;
    this.client.close();
    await this.ended;
  }
}
