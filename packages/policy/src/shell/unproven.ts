/** Thrown where a command cannot be shown to be read-only. The message is for the model. */
class Unproven extends Error {}

export function unproven(why: string): never {
  throw new Unproven(why);
}

export function whyUnproven(error: unknown): string {
  if (error instanceof Unproven) return error.message;
  throw error;
}
