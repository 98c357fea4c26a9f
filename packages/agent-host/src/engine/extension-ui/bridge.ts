import type { AgentSession, ExtensionUIContext } from "@earendil-works/pi-coding-agent";
import type { ExtensionAction, ExtensionActionResult } from "../../protocol/extension-ui.ts";
import type { EngineContext } from "../session/engine-session.ts";
import { extensionUi } from "./context.ts";

/** Stands between a session's extensions and the windows, for as long as the engine lives. */
export class ExtensionBridge {
  readonly #engine: Pick<EngineContext, "feed" | "requests">;
  #editorText = "";

  constructor(engine: Pick<EngineContext, "feed" | "requests">) {
    this.#engine = engine;
  }

  /** For `session.bindExtensions`. Called again whenever pi replaces the session. */
  bindings(_session: AgentSession): { mode: "rpc" | "tui"; uiContext: ExtensionUIContext } {
    return { mode: "rpc", uiContext: { ...extensionUi(this.#engine), getEditorText: () => this.#editorText } };
  }

  handle(action: ExtensionAction): ExtensionActionResult | Promise<ExtensionActionResult> {
    this.#editorText = action.text;
    return null;
  }
}
