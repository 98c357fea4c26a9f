import { join } from "node:path";
import type { Host } from "@pi-workbench/agent-host";
import type { Handlers, SessionState } from "@pi-workbench/agent-host/protocol";
import type { WorkspaceTable } from "../../shared/workspace-table.ts";
import { stateOf } from "../project/project-handlers.ts";
import { Terminals } from "../terminal/terminals.ts";

/** The handlers of the rows whose names begin with `Prefix`. */
export type HandlersOf<Prefix extends string> = Pick<
  Handlers<WorkspaceTable>,
  Extract<keyof WorkspaceTable, `${Prefix}${string}`>
>;

/** What the parts of the workspace share. */
export class Context {
  readonly host: Host;
  readonly agentDir: string;
  readonly stateDir: string;
  /** Told whenever we may have changed files or git's state. */
  readonly listeners = new Set<() => void>();
  readonly terminals = new Terminals(() => this.changed());

  constructor(host: Host) {
    this.host = host;
    this.agentDir = host.store.locations.agentDir;
    this.stateDir = join(this.agentDir, "workbench");
  }

  session(name: string): Promise<SessionState> {
    return stateOf(this.host, name);
  }

  changed(): void {
    for (const listener of this.listeners) listener();
  }

  /** Even work that fails may have done part of its job. */
  changing<T>(work: Promise<T>): Promise<T> {
    return work.finally(() => this.changed());
  }
}
