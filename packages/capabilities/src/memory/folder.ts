import { join } from "node:path";

export const memoryFolder = (agentDir: string): string => join(agentDir, "workbench", "memory");
