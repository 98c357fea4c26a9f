import * as z from "zod";

export interface ExtensionWidget {
  key: string;
  placement: "above" | "below";
  lines: string[];
}

/** A change that an extension wants made to the composer's text. */
export interface EditorEdit {
  /** `prefill` goes before the draft, and `paste` after it. */
  mode: "set" | "prefill" | "paste";
  text: string;
}

export const withEdit = (draft: string, { mode, text }: EditorEdit): string =>
  ({ set: text, prefill: text + draft, paste: draft + text })[mode];

/** What a session's extensions have put on the screen. Lines and statuses hold ANSI styles. */
export interface ExtensionUiState {
  title: string | null;
  /** Shown in place of "Working". */
  workingMessage: string | null;
  /** In the order of their keys. */
  statuses: { key: string; text: string }[];
  widgets: ExtensionWidget[];
  /** The lines of each open `custom()` component, by the `screen` of its request. */
  screens: Record<string, string[]>;
  /** Changes when there is a new edit for `takeEdit`, and is null when there is none. */
  editWaiting: number | null;
  toolsExpanded: boolean;
  /** Changes when the extensions are loaded, which outdates every rendering. Null while there are none to ask. */
  generation: string | null;
  /** Changes, for a recent tool call's id, when its rendering does. */
  revisions: Record<string, number>;
}

export const emptyExtensionUi: ExtensionUiState = {
  title: null,
  workingMessage: null,
  statuses: [],
  widgets: [],
  screens: {},
  editWaiting: null,
  toolsExpanded: false,
  generation: null,
  revisions: {},
};

const cells = z.int().min(1).max(1000);

/** What a window tells or asks a session's extensions. */
export const extensionAction = z.discriminatedUnion("type", [
  z.object({ type: z.literal("editorText"), text: z.string() }),
  /** Each edit is handed out once, so two windows never both paste it. */
  z.object({ type: z.literal("takeEdit") }),
  /** `data` is what a terminal would send for one key, or one paste. */
  z.object({ type: z.literal("input"), screen: z.string(), data: z.string() }),
  /** Without a `screen`, the room that widgets have. */
  z.object({ type: z.literal("resize"), screen: z.string().optional(), columns: cells, rows: cells }),
  z.object({
    type: z.literal("render"),
    of: z.enum(["entry", "toolCall"]),
    id: z.string(),
    columns: cells,
    expanded: z.boolean(),
  }),
]);

export type ExtensionAction = z.infer<typeof extensionAction>;

export interface ExtensionRendering {
  /** Empty if the extension hides the row. */
  lines: string[];
  /** Whether it looks different expanded and collapsed. */
  expandable: boolean;
}

/** `edit` answers `takeEdit`, and `rendering` answers `render`. `null` also when the session has no engine. */
export type ExtensionActionResult = { edit?: EditorEdit; rendering?: ExtensionRendering } | null;
