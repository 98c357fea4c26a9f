import { type AgentSession, createEventBus, type EventBus } from "@earendil-works/pi-coding-agent";
import type { EngineConfig, EngineDelta } from "../../protocol/engine-table.ts";
import { ProtocolError } from "../../protocol/errors.ts";
import type { Publication } from "../../protocol/published.ts";
import { applyChangesInTurn, changePatches } from "../approvals/change-patches.ts";
import { findStandIn, supplyRipgrep } from "../runtime/search-tools.ts";
import type { TurnReports } from "./turn-reports.ts";

export interface Action {
  channel: string;
  action: string;
  input?: unknown;
}

/** Carries state from extensions to the host, and actions back, over pi's event bus. It knows no channel. */
export class BusRelay {
  readonly #feed: { emit(delta: EngineDelta): void };
  readonly #turns: TurnReports;
  readonly #working = new Set<string>();
  #bus: EventBus | undefined;

  constructor(feed: { emit(delta: EngineDelta): void }, turns: TurnReports) {
    this.#feed = feed;
    this.#turns = turns;
  }

  /** The bus for a session that pi is about to open. */
  open(config: EngineConfig): EventBus {
    const bus = hostedBus(config, this.#turns);
    bus.on("workbench:publish", (change) => this.#feed.emit({ type: "published", change: change as Publication }));
    bus.on("workbench:background", (work) => {
      const { channel, active } = work as { channel: string; active: boolean };
      this.setWorking(`bus:${channel}`, active);
    });
    this.#bus = bus;
    return bus;
  }

  /** Call before extensions start: they publish everything afresh. */
  clear(): void {
    this.#feed.emit({ type: "set", fields: { published: {} } });
  }

  /** The engine does not retire while anything is working. */
  setWorking(what: string, active: boolean): void {
    if (active) this.#working.add(what);
    else this.#working.delete(what);
    this.#feed.emit({ type: "background", active: this.#working.size > 0 });
  }

  act(action: Action): Promise<unknown> {
    return new Promise((respond, reject) => {
      this.#bus?.emit("workbench:action", { ...action, respond });
      reject(new ProtocolError("not_found", `No extension of this session takes actions on "${action.channel}".`));
    });
  }
}

/** Tells extensions that ask where they run, which of them the host brings itself, and what a child session needs. */
export function hostedBus({ agentDir, options }: EngineConfig, turns?: TurnReports): EventBus {
  const bus = createEventBus();
  const off = new Set(options.disable);
  const host = {
    agentDir,
    bundled: Object.keys(options.bundled ?? {}),
    launch: {
      extensions: options.extensions,
      noExtensions: off.has("extensions"),
      noSkills: off.has("skills"),
      noContextFiles: off.has("contextFiles"),
    },
    forChild: (cwd: string, toolNames: string[]) => ({
      tools: toolNames.includes("find") ? findStandIn(agentDir, cwd) : [],
      extensions: [changePatches(agentDir), supplyRipgrep(agentDir)],
      beforeTools: applyChangesInTurn,
      includeInTurn: (child: AgentSession) => turns?.includeChild(child),
    }),
  };
  bus.on("workbench:find-host", (reply) => (reply as (found: typeof host) => void)(host));
  return bus;
}
