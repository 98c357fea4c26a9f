import * as z from "zod";

/** What extensions have published on pi's event bus: JSON values, by channel and then by key. */
export type Published = Record<string, Record<string, unknown>>;

export type Publication = { channel: string; key: string } & (
  | /** Null removes the key. */ { value: unknown }
  | /** Adds to a string, of which the last `keep` characters stay. */ { append: string; keep: number }
);

export const actionParams = {
  channel: z.string().max(100),
  action: z.string().max(100),
  input: z.unknown().optional(),
};

export function withPublication(published: Published, change: Publication): Published {
  const { channel, key } = change;
  const values = { ...published[channel] };
  if ("append" in change) values[key] = `${values[key] ?? ""}${change.append}`.slice(-change.keep);
  else if (change.value === null) delete values[key];
  else values[key] = change.value;
  return { ...published, [channel]: values };
}

export function mergePublications(earlier: Publication, later: Publication): Publication | undefined {
  if (earlier.channel !== later.channel || earlier.key !== later.key) return undefined;
  if (!("append" in later)) return later;
  return "append" in earlier ? { ...later, append: (earlier.append + later.append).slice(-later.keep) } : undefined;
}
