// zod/mini, since this loads with every pi.
import * as z from "zod/mini";

export interface Settings {
  /** `adaptive` gives the model one small tool with which it loads groups itself. */
  discovery: "explicit" | "adaptive";
  /** The budget of a goal that names none. */
  goal: { maxTurns: number; maxCost: number };
  /** `model` is `provider/id`, or empty for the session's own. */
  suggestions: { enabled: boolean; model: string };
  postEdit: { command: string };
  sandbox: { hosts: string[] };
  /** In a terminal. */
  footer: boolean;
  /** `models` are `provider/id` by role. */
  subagents: { concurrency: number; models: Record<string, string> };
  /** `maxCost` is in dollars for each run, or null for no limit. */
  workflows: { concurrency: number; maxCalls: number; maxCost: number | null };
}

/** Sections are merged into the file key by key. */
export type SettingsChange = { [Key in keyof Settings]?: Partial<Settings[Key]> };

export const defaultSettings = (): Settings => ({
  discovery: "explicit",
  goal: { maxTurns: 20, maxCost: 5 },
  suggestions: { enabled: false, model: "" },
  postEdit: { command: "" },
  sandbox: { hosts: [] },
  footer: false,
  subagents: { concurrency: 4, models: {} },
  workflows: { concurrency: 8, maxCalls: 128, maxCost: null },
});

const HOST = /^((\*\.)?[a-z\d-]+(\.[a-z\d-]+)+|localhost)(:\d{1,5})?$/i;

/** What a settings file may hold. It is built at first use, which a pi without that file never pays for. */
export const settingsSchema: z.ZodMiniType<SettingsChange> = z.lazy(() => {
  const upTo = (max: number): z.ZodMiniNumberFormat => z.int().check(z.gte(1), z.lte(max));
  const section = <Shape extends z.core.$ZodShape>(shape: Shape) => z.partial(z.object(shape));
  const dollars = z.number().check(z.positive());
  const host = z.string().check(z.regex(HOST, "write a host such as example.com, *.example.com or 127.0.0.1:3000"));
  return section({
    discovery: z.enum(["explicit", "adaptive"]),
    goal: section({ maxTurns: upTo(1000), maxCost: dollars }),
    suggestions: section({ enabled: z.boolean(), model: z.string() }),
    postEdit: section({ command: z.string().check(z.maxLength(500)) }),
    sandbox: section({ hosts: z.array(host) }),
    footer: z.boolean(),
    subagents: section({ concurrency: upTo(64), models: z.record(z.string(), z.string()) }),
    workflows: section({ concurrency: upTo(64), maxCalls: upTo(1024), maxCost: z.nullable(dollars) }),
  });
});
