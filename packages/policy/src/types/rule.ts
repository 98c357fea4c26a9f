import * as z from "zod";

export const ruleSchema = z.discriminatedUnion("kind", [
  /** A simple bash command that starts with these words, and has no redirection but those listed. */
  z.object({
    kind: z.literal("prefix"),
    words: z.array(z.string()).min(1),
    redirections: z.array(z.string()).optional(),
  }),
  /** A whole command, character for character. */
  z.object({ kind: z.literal("exact"), shell: z.enum(["bash", "powershell"]), command: z.string() }),
  /** `edit` and `write` inside the project. */
  z.object({ kind: z.literal("files") }),
  /** Any call of a tool other than pi's own file and shell tools. */
  z.object({ kind: z.literal("tool"), name: z.string() }),
]);
export type Rule = z.infer<typeof ruleSchema>;

export interface StoredRule {
  id: string;
  /** The project folder, after links. */
  project: string;
  rule: Rule;
  /** An ISO date. */
  created: string;
}

const quoted = (word: string): string => (/^[\w@%+=:,./[-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`);

/** The command or tool that a rule names, to show beside a translated label. */
export function ruleText(rule: Rule): string {
  switch (rule.kind) {
    case "prefix":
      return [...rule.words.map(quoted), "…", ...(rule.redirections ?? [])].join(" ");
    case "exact":
      return rule.command;
    case "files":
      return "edit, write";
    case "tool":
      return rule.name;
  }
}
