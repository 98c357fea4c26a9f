import type { ZodType } from "zod";

/** Something that a panel can ask for. The result is JSON. */
export type Action = (input: unknown) => unknown;

export function action<Input>(schema: ZodType<Input>, run: (input: Input) => unknown): Action {
  return (input) => {
    const parsed = schema.safeParse(input);
    if (parsed.success) return run(parsed.data);
    throw new Error(
      parsed.error.issues.map(({ path, message }) => `${path.join(".") || "input"}: ${message}`).join("; "),
    );
  };
}
