import type { ExtensionAPI } from "@earendil-works/pi-coding-agent";
import { findHost } from "./frame/bus.ts";
import capabilities from "./index.ts";

/** What `pi install` loads. It stands aside in a host that brings its own copy, which matches that host's panels. */
export default function installed(pi: ExtensionAPI): void {
  if (!findHost(pi.events)?.bundled.includes("capabilities")) void capabilities(pi);
}
