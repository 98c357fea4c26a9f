import { type Activity, hostTable, method, returns, topic } from "@pi-workbench/agent-host/protocol";
import * as z from "zod";
import { capabilitiesTable } from "./capabilities-table.ts";
import { machinesTable } from "./machines-table.ts";
import { workspaceTable } from "./workspace-table.ts";

export interface AppInfo {
  home: string;
  demo: { folder: string; prompt: string } | null;
  /** Of another machine: what it answers is what it last said. */
  offline?: true;
}

export type AppActivity = { path: string; title: string; doing: Activity }[];

export interface FolderListing {
  parent: string | null;
  folders: string[];
}

export type FileContent =
  /** Only a file that is valid UTF-8 has the `digest` that saving needs. */
  { kind: "text"; text: string; digest?: string; url?: string } | { kind: "image" | "audio"; url: string };

const inSession = z.object({ session: z.string().min(1) });

const projectTable = {
  "files.find": method(inSession.extend({ query: z.string().max(500) }), returns<string[]>()),
  "files.read": method(inSession.extend({ path: z.string().min(1) }), returns<FileContent>()),
  "project.branch": method(inSession, returns<string | null>()),
};

export type ProjectTable = typeof projectTable;

export const appTable = {
  ...hostTable,
  ...projectTable,
  ...workspaceTable,
  ...capabilitiesTable,
  ...machinesTable,
  "app.activity": topic(z.object({}), { reduce: (_: AppActivity, activity: AppActivity) => activity }),
  "app.webLink": method(z.object({}), returns<string | null>()),
  /** When the copy of an offline machine's session, or else of its list, was last current. */
  "offline.asOf": method(inSession.partial(), returns<number | null>()),
  "app.info": method(z.object({}), returns<AppInfo>()),
  "folders.browse": method(z.object({ path: z.string() }), returns<FolderListing>()),
  "folders.scratch": method(z.object({}), returns<string>()),
};

export type AppTable = typeof appTable;
