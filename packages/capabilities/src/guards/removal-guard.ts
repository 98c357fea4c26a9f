import { relative } from "node:path";
import type { ExtensionContext, ToolCallEvent } from "@earendil-works/pi-coding-agent";
import { effectOf, type Removal } from "@pi-workbench/policy/bus";
import { contains, fileEffectsOf, toolPath } from "@pi-workbench/policy/files";
import type { Frame } from "../frame/frame.ts";
import { clean } from "../frame/text.ts";
import { Provenance } from "./provenance.ts";
import type { Agent } from "./start.ts";

const MAX_LISTED = 8;

export function removalText({ foreign, unresolved }: Removal): string {
  const lines = [
    foreign.length > 0 && `It removes files that the agent did not create: ${foreign.join(", ")}`,
    unresolved.length > 0 && `What it removes is only known once it runs: ${unresolved.join(", ")}`,
  ];
  return clean(lines.filter(Boolean).join("\n"));
}

function commandOf({ pi }: Agent, { toolName, input }: ToolCallEvent): string | undefined {
  if (toolName === "bash") return String(Object(input).command);
  const effect = effectOf(pi.getAllTools().find(({ name }) => name === toolName)?.parameters, Object(input));
  return effect?.kind === "command" ? effect.command : undefined;
}

/** Has the user confirm an `rm` of anything that this session's agents did not make. */
export class RemovalGuard {
  readonly #frame: Frame;
  readonly #provenance = new Provenance();

  constructor(frame: Frame) {
    this.#frame = frame;
  }

  /** Gives a reason, if the call must not run. */
  async check(agent: Agent, event: ToolCallEvent, { cwd, signal }: ExtensionContext): Promise<string | undefined> {
    const command = commandOf(agent, event);
    if (command === undefined) {
      const written = event.toolName === "write" && toolPath(String(Object(event.input).path), cwd);
      if (written) await this.#watch(agent, event, [written]);
      return undefined;
    }
    const { removed, unresolved, named } = await fileEffectsOf(command, cwd);
    const foreign = new Set<string>();
    for (const path of removed) {
      const found = await this.#provenance.foreignAt(path);
      if (found) foreign.add(contains(cwd, found) ? relative(cwd, found) || "." : found);
      if (foreign.size > MAX_LISTED) break;
    }
    await this.#watch(agent, event, named);
    if (foreign.size + unresolved.length === 0) return undefined;

    const listed = [...foreign].map((path, index) => (index < MAX_LISTED ? path : "…"));
    const removal = { foreign: listed, unresolved: unresolved.slice(0, MAX_LISTED) };
    const { gate, context } = this.#frame;
    if (gate) return void gate.confirmRemoval(event.input, removal);
    if (!context.hasUI) return `Nobody is here to confirm this command. ${removalText(removal)}`;
    const title = `Let ${agent.child?.name ?? "the agent"} run this?`;
    const allowed = await context.ui.confirm(title, `${clean(command)}\n\n${removalText(removal)}`, { signal });
    return allowed ? undefined : "The user declined this removal. Do not remove those files another way.";
  }

  async #watch({ afterCall }: Agent, { toolCallId }: ToolCallEvent, named: string[]): Promise<void> {
    afterCall.set(toolCallId, await this.#provenance.watch(named));
  }
}
