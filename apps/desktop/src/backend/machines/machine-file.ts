import { existsSync, mkdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { messageOf } from "@pi-workbench/agent-host/protocol";
import writeFileAtomic from "write-file-atomic";
import * as z from "zod";
import { machineRoute } from "../../shared/machines-table.ts";

const machine = z.looseObject({
  id: z.string().regex(/^[a-z\d]{1,32}$/),
  name: z.string(),
  route: machineRoute,
  /** Where we installed the workbench there, as a word for its shell. */
  program: z.string().optional(),
});
const file = z.looseObject({ version: z.literal(1), machines: z.array(machine) });

export type Machine = z.infer<typeof machine>;

/** `workbench/machines.json`. One that cannot be read is reported, and never written to. */
export class MachineFile {
  readonly #path: string;

  constructor(agentDir: string) {
    this.#path = join(agentDir, "workbench", "machines.json");
  }

  read(): z.infer<typeof file> {
    if (!existsSync(this.#path)) return { version: 1, machines: [] };
    try {
      return file.parse(JSON.parse(new TextDecoder().decode(readFileSync(this.#path))));
    } catch (error) {
      const cause = error instanceof z.ZodError ? z.prettifyError(error) : messageOf(error);
      throw new Error(`${this.#path} could not be read: ${cause}`);
    }
  }

  change(edit: (machines: Machine[]) => Machine[]): void {
    const stored = this.read();
    mkdirSync(dirname(this.#path), { recursive: true });
    writeFileAtomic.sync(this.#path, `${JSON.stringify({ ...stored, machines: edit(stored.machines) }, null, 2)}\n`);
  }
}
