import * as z from "zod";

/** What a session's extensions have put on the screen. */
export interface ExtensionUiState {
  title: string | null;
}

export const emptyExtensionUi: ExtensionUiState = { title: null };

/** What a window tells or asks a session's extensions. */
export const extensionAction = z.discriminatedUnion("type", [
  z.object({ type: z.literal("editorText"), text: z.string() }),
]);

export type ExtensionAction = z.infer<typeof extensionAction>;

/** `null` also when the session has no engine. */
export type ExtensionActionResult = null;
