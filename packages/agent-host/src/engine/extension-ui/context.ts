import { stripVTControlCharacters as plain } from "node:util";
import type { ExtensionUIContext, ExtensionUIDialogOptions } from "@earendil-works/pi-coding-agent";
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

const ignore = (): undefined => undefined;

/** What would replace or restyle a part of the window. It is inert, as in pi's RPC mode. */
export const terminalOnly = {
  onTerminalInput: () => ignore,
  getAllThemes: () => [],
  setTheme: () => ({ success: false, error: "The window does not use terminal themes." }),
  getTheme: ignore,
  getEditorComponent: ignore,
  addAutocompleteProvider: ignore,
  setEditorComponent: ignore,
  setFooter: ignore,
  setHeader: ignore,
  setHiddenThinkingLabel: ignore,
  setWorkingIndicator: ignore,
  setWorkingVisible: ignore,
} satisfies Partial<ExtensionUIContext>;
