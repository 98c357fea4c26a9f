import { resolve } from "node:path";
import * as z from "zod";
import { realOrMissing } from "../scope/real-paths.ts";
import { type Rule, ruleSchema, type StoredRule } from "../types/rule.ts";
import { digest, RecordFolder, type StoreOptions } from "./record-folder.ts";

export interface RuleStore {
  /** One project's rules, or all of them, oldest first. */
  list(project?: string): Promise<StoredRule[]>;
  add(project: string, rules: Rule[]): Promise<void>;
  revoke(id: string): Promise<void>;
}

const recordSchema = z.object({ project: z.string(), rule: ruleSchema, created: z.string() });
const realProject = async (folder: string): Promise<string> => (await realOrMissing(folder)) ?? resolve(folder);

/** Project rules. They are kept outside the project, so that a repository cannot bring its own. */
export function openRuleStore(options: StoreOptions): RuleStore {
  const records = new RecordFolder("rules", recordSchema, options);
  return {
    async list(project) {
      const prefix = project === undefined ? "" : digest(await realProject(project));
      const rules: StoredRule[] = [];
      for (const id of await records.ids()) {
        const record = id.startsWith(prefix) && (await records.read(id));
        if (record) rules.push({ id, ...record });
      }
      return rules.sort((a, b) => a.created.localeCompare(b.created));
    },
    async add(folder, rules) {
      const project = await realProject(folder);
      for (const rule of z.array(ruleSchema).parse(rules)) {
        await records.add(`${digest(project)}-${digest(rule)}`, { project, rule, created: new Date().toISOString() });
      }
    },
    revoke: (id) => records.remove(id),
  };
}
