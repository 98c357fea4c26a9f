import { createHash } from "node:crypto";
import { toolPath } from "@pi-workbench/policy/files";
import { type ChildPlan, modelName } from "../children/plan.ts";
import type { Resources } from "../children/resources.ts";
import { STRUCTURED_OUTPUT } from "../children/structured-output.ts";
import { LastChange } from "./last-change.ts";
import type { Proof } from "./ledger.ts";
import type { CallResult, RunStore } from "./run-store.ts";

const MAX_PATHS = 500;
/** How long one look at the disk serves, since the user may be editing. */
const FRESH_MS = 2000;

const digest = (value: unknown): string => createHash("sha256").update(JSON.stringify(value)).digest("hex");
const resourceDigests = new WeakMap<Resources, string>();

function digestOf(resources: Resources): string {
  const { settings: _settings, skills, ...rest } = resources;
  const known =
    resourceDigests.get(resources) ??
    digest([rest, skills.map(({ name, description, filePath }) => [name, description, filePath])]);
  resourceDigests.set(resources, known);
  return known;
}

/** Everything that decides what a call is asked, but not its label or its place in the script. */
export function fingerprintOf(
  prompt: string,
  { schema, model, effort, cwd, tools, instructions, resources }: ChildPlan,
): string {
  return digest([prompt, schema, modelName(model), effort, cwd, tools.toSorted(), instructions, digestOf(resources)]);
}

/** Notes in `proof` what one tool call reads. */
export function noteReading(proof: Proof, cwd: string, tool: string, input: Record<string, unknown>): void {
  if (tool === STRUCTURED_OUTPUT) return;
  const path = ["read", "grep", "find", "ls"].includes(tool) ? toolPath(String(input.path ?? "."), cwd) : undefined;
  // ripgrep's globs override .gitignore.
  if (path === undefined || (tool === "grep" && input.glob)) proof.broad = true;
  if (path !== undefined && !proof.paths.includes(path) && proof.paths.length <= MAX_PATHS) proof.paths.push(path);
}

export const isComplete = ({ paths }: Proof): boolean => paths.length <= MAX_PATHS;

interface Earlier {
  run: string;
  index: number;
  proof: Proof;
  transcript: string | undefined;
}

/** The results of the runs that one resumes. Each is used at most once, so three equal calls stay three opinions. */
export class Replay {
  readonly #store: RunStore;
  readonly #lastChange: LastChange;
  readonly #earlier = new Map<string, Earlier[]>();
  #looks = 0;
  #lookedAt = 0;
  #writers = 0;

  constructor(store: RunStore, agentDir: string) {
    this.#store = store;
    this.#lastChange = new LastChange(agentDir);
  }

  async load(from: string | undefined): Promise<void> {
    // A resumed run that was itself cut short may not have reached all that its own source had.
    const [runs, origins] = [new Set<string>(), new Set<string>()];
    for (let run = from; run && !runs.has(run); run = this.#store.sourceOf(run)) {
      runs.add(run);
      for (const { index, proof, transcript } of await this.#store.calls(run)) {
        if (!proof || origins.has(proof.id)) continue;
        origins.add(proof.id);
        const same = this.#earlier.get(proof.fingerprint) ?? [];
        this.#earlier.set(proof.fingerprint, [...same, { run, index, proof, transcript }]);
      }
    }
  }

  /** While a call that can write is at work, nothing is replayed. Returns the function that marks its end. */
  beginWriting(): () => void {
    this.#writers++;
    return () => {
      this.#writers--;
      this.#lastChange.forget();
    };
  }

  async take(fingerprint: string, cwd: string): Promise<(Earlier & { result: CallResult }) | undefined> {
    const candidates = this.#earlier.get(fingerprint) ?? [];
    for (let earlier = candidates.shift(); earlier && this.#writers === 0; earlier = candidates.shift()) {
      const isUnchanged = (await this.#changedAt(cwd, earlier.proof)) < earlier.proof.since;
      const result = isUnchanged && (await this.#store.readResult(earlier.run, earlier.index).catch(() => undefined));
      if (result) return { ...earlier, result };
    }
    return undefined;
  }

  async #changedAt(cwd: string, proof: Proof): Promise<number> {
    if (this.#looks++ === 0 && Date.now() - this.#lookedAt > FRESH_MS) {
      this.#lastChange.forget();
      this.#lookedAt = Date.now();
    }
    const changedAt = await this.#lastChange.of(cwd, proof).catch(() => Number.POSITIVE_INFINITY);
    this.#looks--;
    return changedAt;
  }
}
