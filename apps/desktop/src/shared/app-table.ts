import { hostTable, method, returns } from "@pi-workbench/agent-host/protocol";
import * as z from "zod";

export interface AppInfo {
  home: string;
  demo: { folder: string; prompt: string } | null;
}

export interface FolderListing {
  parent: string | null;
  folders: string[];
}

export type FileContent = { kind: "text"; text: string } | { kind: "image"; url: string };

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
  "app.info": method(z.object({}), returns<AppInfo>()),
  "folders.browse": method(z.object({ path: z.string() }), returns<FolderListing>()),
  "folders.scratch": method(z.object({}), returns<string>()),
};

export type AppTable = typeof appTable;
