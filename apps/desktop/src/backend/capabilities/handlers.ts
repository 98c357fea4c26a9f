import type { Handlers } from "@pi-workbench/agent-host/protocol";
import type { Memory } from "@pi-workbench/capabilities/store";
import type { CapabilitiesTable } from "../../shared/capabilities-table.ts";

const load = (): Promise<typeof import("@pi-workbench/capabilities/store")> =>
  import("@pi-workbench/capabilities/store");

/** The settings and the memory, which need no engine. */
export function capabilitiesHandlers(agentDir: string): Handlers<CapabilitiesTable> {
  const opened = new Map<string, Memory>();
  async function open(cwd: string): Promise<Memory> {
    const memory = opened.get(cwd) ?? (await (await load()).openMemory({ agentDir, cwd }));
    opened.set(cwd, memory);
    return memory;
  }
  return {
    "capabilities.settings": async () => (await load()).readSettings(agentDir),
    "capabilities.change": async ({ change }) => (await load()).updateSettings(agentDir, change),
    async "memory.list"({ project, query, limit }) {
      const memory = await open(project);
      return {
        notes: await (query.trim() ? memory.search(query, limit) : memory.list(limit)),
        stats: await memory.stats(),
      };
    },
    "memory.add": async ({ project, text }) => (await open(project)).remember([text], "user"),
    "memory.edit": async ({ project, id, was, text }) => (await open(project)).edit(id, was, text),
    "memory.forget": async ({ project, id }) => (await open(project)).forget(id),
    "memory.restore": async ({ project, id }) => (await open(project)).restore(id),
    "memory.setEnabled": async ({ project, enabled }) => (await open(project)).setEnabled(enabled),
  };
}
