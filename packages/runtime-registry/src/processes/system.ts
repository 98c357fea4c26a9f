import { linuxProbe } from "./linux.ts";
import { psProbe, windowsProbe } from "./listed.ts";
import type { ProcessProbe } from "./probe.ts";

const PROBES: Partial<Record<NodeJS.Platform, ProcessProbe>> = { linux: linuxProbe, win32: windowsProbe };

export const systemProbe: ProcessProbe = PROBES[process.platform] ?? psProbe;
