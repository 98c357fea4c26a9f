import { stripVTControlCharacters as plain } from "node:util";
import type { ExtensionUIContext, ExtensionUIDialogOptions, Theme } from "@earendil-works/pi-coding-agent";
import { noticeDelta } from "../../protocol/live-state.ts";
import type { DialogRequest } from "../../protocol/requests.ts";
import type { EngineContext } from "../session/engine-session.ts";

type Dialogs = Pick<ExtensionUIContext, "select" | "confirm" | "input" | "editor" | "notify">;

export function dialogs({ requests, feed }: Pick<EngineContext, "feed" | "requests">): Dialogs {
  async function ask(
    dialog: Omit<DialogRequest, "kind" | "id">,
    { signal, timeout }: ExtensionUIDialogOptions = {},
  ): Promise<unknown> {
    const signals = [...(signal ? [signal] : []), ...(timeout ? [AbortSignal.timeout(timeout)] : [])];
    return (await requests.ask({ kind: "dialog", ...dialog, title: plain(dialog.title) }, AbortSignal.any(signals)))
      ?.value;
  }
  const asText = (value: unknown): string | undefined => (typeof value === "string" ? value : undefined);
  return {
    async select(title, options, settings) {
      const value = await ask({ style: "select", title, options: options.map(plain) }, settings);
      return options.find((option) => plain(option) === value);
    },
    confirm: async (title, message, settings) =>
      (await ask({ style: "confirm", title, text: plain(message) }, settings)) === true,
    input: async (title, text, settings) => asText(await ask({ style: "input", title, text }, settings)),
    editor: async (title, text) => asText(await ask({ style: "editor", title, text })),
    notify: (message, level = "info") => feed.emit(noticeDelta({ level, message: plain(message) })),
  };
}

/** Dialogs and notices reach the window. The rest decorates a terminal, and is inert as in pi's RPC mode. */
export function extensionUi(engine: Pick<EngineContext, "feed" | "requests">): ExtensionUIContext {
  const ignore = (): undefined => undefined;
  return {
    ...dialogs(engine),
    // pi exports no way to get the theme that initTheme() made.
    theme: Reflect.get(globalThis, Symbol.for("@earendil-works/pi-coding-agent:theme")) as Theme,
    custom: async <T>() => undefined as T,
    onTerminalInput: () => ignore,
    getEditorText: () => "",
    getAllThemes: () => [],
    getToolsExpanded: () => false,
    setTheme: () => ({ success: false, error: "The window does not use terminal themes." }),
    getTheme: ignore,
    getEditorComponent: ignore,
    addAutocompleteProvider: ignore,
    pasteToEditor: ignore,
    setEditorComponent: ignore,
    setEditorText: ignore,
    setFooter: ignore,
    setHeader: ignore,
    setHiddenThinkingLabel: ignore,
    setStatus: ignore,
    setTitle: ignore,
    setToolsExpanded: ignore,
    setWidget: ignore,
    setWorkingIndicator: ignore,
    setWorkingMessage: ignore,
    setWorkingVisible: ignore,
  };
}
