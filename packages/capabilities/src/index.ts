import type { ExtensionFactory } from "@earendil-works/pi-coding-agent";
import { install } from "./frame/install.ts";
import { CAPABILITIES } from "./list.ts";

/** Every capability, as a pi extension. For programs that build their own pi session. */
const capabilities: ExtensionFactory = (pi) => install(pi, CAPABILITIES);
export default capabilities;
