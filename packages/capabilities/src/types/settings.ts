// zod/mini, since this loads with every pi.
import * as z from "zod/mini";

const whole = (min: number, max: number, fallback: number): z.ZodMiniDefault<z.ZodMiniNumberFormat> =>
  z._default(z.int().check(z.gte(min), z.lte(max)), fallback);

export const settingsSchema = z.object({
  /** `adaptive` gives the model one small tool with which it loads groups itself. */
  discovery: z._default(z.enum(["explicit", "adaptive"]), "explicit"),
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
