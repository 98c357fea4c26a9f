import type { Capability } from "./frame/capability.ts";

/** Each is a few lines that load with pi. The rest of its folder loads at first use. */
export const CAPABILITIES: Capability[] = [];
