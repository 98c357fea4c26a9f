import type { ExtensionAPI, ExtensionContext, ExtensionFactory } from "@earendil-works/pi-coding-agent";

type Handler = (event: object, context: ExtensionContext) => unknown;

/**
 * Lets another extension keep pi's MCP servers from running, as a sandbox must. It calls `refuse` on
 * `workbench:may-run-mcp`, and emits `workbench:review-mcp` with a callback when its answer has changed.
 */
export function switchableMcp(mcp: ExtensionFactory): ExtensionFactory {
  return (pi) => {
    const held = new Map<string, Handler>();
    let context: ExtensionContext | undefined;
    let running = false;

    async function review(): Promise<void> {
      let allowed = true;
      const refuse = (): void => {
        allowed = false;
      };
      if (!context) return;
      pi.events.emit("workbench:may-run-mcp", { context, refuse });
      if (allowed === running) return;
      running = allowed;
      const type = allowed ? "session_start" : "session_shutdown";
      await held.get(type)?.({ type, reason: "reload" }, context);
    }

    const listen = pi.on as (type: string, handler: Handler) => unknown;
    const on = (type: string, handler: Handler): unknown => {
      if (type === "session_start" || type === "session_shutdown") held.set(type, handler);
      if (type === "session_start") return undefined;
      // This one would start the servers that extensions register.
      return listen(type, type === "mcp_servers_change" ? (...args) => running && handler(...args) : handler);
    };
    pi.on("session_start", (_event, given) => {
      context = given;
      return review();
    });
    pi.events.on("workbench:review-mcp", (reply) => (reply as (done: Promise<void>) => void)(review()));
    return mcp({ ...pi, on: on as ExtensionAPI["on"] });
  };
}
