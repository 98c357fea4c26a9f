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

export const appTable = {
  ...hostTable,
  "app.info": method(z.object({}), returns<AppInfo>()),
  "folders.browse": method(z.object({ path: z.string() }), returns<FolderListing>()),
  "folders.scratch": method(z.object({}), returns<string>()),
};

export type AppTable = typeof appTable;
