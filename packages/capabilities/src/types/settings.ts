// zod/mini, since this loads with every pi.
import * as z from "zod/mini";

const whole = (min: number, max: number, fallback: number): z.ZodMiniDefault<z.ZodMiniNumberFormat> =>
  z._default(z.int().check(z.gte(min), z.lte(max)), fallback);

const host = z
  .string()
  .check(
    z.regex(
      /^((\*\.)?[a-z\d-]+(\.[a-z\d-]+)+|localhost)(:\d{1,5})?$/i,
      "write a host such as example.com, *.example.com or 127.0.0.1:3000",
    ),
  );

export const settingsSchema = z.object({
  /** `adaptive` gives the model one small tool with which it loads groups itself. */
  discovery: z._default(z.enum(["explicit", "adaptive"]), "explicit"),
  /** The budget of a goal that names none. */
  goal: z.prefault(
    z.object({ maxTurns: whole(1, 1000, 20), maxCost: z._default(z.number().check(z.positive()), 5) }),
    {},
  ),
  /** `model` is `provider/id`, or empty for the session's own. */
  suggestions: z.prefault(z.object({ enabled: z._default(z.boolean(), false), model: z._default(z.string(), "") }), {}),
  postEdit: z.prefault(z.object({ command: z._default(z.string().check(z.maxLength(500)), "") }), {}),
  sandbox: z.prefault(z.object({ hosts: z._default(z.array(host), []) }), {}),
  /** In a terminal. */
  footer: z._default(z.boolean(), false),
  subagents: z.prefault(
    z.object({
      concurrency: whole(1, 64, 4),
      /** `provider/id` by role. */
      models: z._default(z.record(z.string(), z.string()), {}),
    }),
    {},
  ),
  workflows: z.prefault(
    z.object({
      concurrency: whole(1, 64, 8),
      maxCalls: whole(1, 1024, 128),
      /** In dollars for each run. Null for no limit. */
      maxCost: z._default(z.nullable(z.number().check(z.positive())), null),
    }),
    {},
  ),
});

export type Settings = z.infer<typeof settingsSchema>;
/** Sections are merged into the file key by key. */
export type SettingsChange = { [Key in keyof Settings]?: Partial<Settings[Key]> };
