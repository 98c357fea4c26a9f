import type { ExtensionAPI } from "@earendil-works/pi-coding-agent";
import { compactly } from "./compact.ts";
import type { Tool } from "./tool.ts";

interface Owner {
  pi: ExtensionAPI;
  hosted: boolean;
  notify(message: string, level: "warning"): void;
}

/** Two extensions that register one name while loading stop pi from starting. So ours come later, and give way. */
export class LateTools {
  readonly #owner: Owner;
  readonly #ours = new Map<string, Tool>();

  constructor(owner: Owner) {
    this.#owner = owner;
  }

  offer(tools: Tool[]): void {
    const { pi, hosted } = this.#owner;
    const taken = new Map(pi.getAllTools().map(({ name, sourceInfo }) => [name, sourceInfo.path]));
    for (const tool of tools.filter(({ name }) => !this.#ours.has(name))) {
      const other = taken.get(tool.name);
      if (other === undefined) {
        this.#ours.set(tool.name, tool);
        pi.registerTool(hosted ? tool : compactly(tool));
      } else this.#owner.notify(`Workbench's ${tool.name} tool is left out: ${other} has one of that name.`, "warning");
    }
  }

  /** Going back in the tree restores the tools of that time. */
  reactivate(): void {
    const { pi } = this.#owner;
    if (this.#ours.size > 0) pi.setActiveTools([...new Set([...pi.getActiveTools(), ...this.#ours.keys()])]);
  }

  has(name: string): boolean {
    return this.#ours.has(name);
  }

  forChildren(): Tool[] {
    return [...this.#ours.values()].filter(({ forChildren }) => forChildren);
  }
}
