import { resolve } from "node:path";
import * as z from "zod";
import { digest, RecordFolder, type StoreOptions } from "./record-folder.ts";

/** A grant names the file too, because a copy or an import keeps its session's id. */
export interface GrantedSession {
  id: string;
  /** Undefined for a session that is never saved. */
  path: string | undefined;
}

export interface FullGrants {
  has(session: GrantedSession): Promise<boolean>;
  grant(session: GrantedSession): Promise<void>;
  revoke(session: GrantedSession): Promise<void>;
}

const recordSchema = z.object({ id: z.string(), path: z.string().optional(), created: z.string() });
const keyOf = ({ id, path }: GrantedSession): string => digest([id, path && resolve(path)]);

/** The sessions for which this user chose Full. */
export function openFullGrants(options: StoreOptions): FullGrants {
  const records = new RecordFolder("full-grants", recordSchema, options);
  return {
    has: async (session) => (await records.read(keyOf(session))) !== undefined,
    grant: ({ id, path }) => records.add(keyOf({ id, path }), { id, path, created: new Date().toISOString() }),
    revoke: (session) => records.remove(keyOf(session)),
  };
}
