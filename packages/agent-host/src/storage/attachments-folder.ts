import { join } from "node:path";

export const attachmentsFolder = (agentDir: string): string => join(agentDir, "workbench", "attachments-v1");
