import { stripVTControlCharacters as plain } from "node:util";
import type { AgentSession, ExtensionUIContext } from "@earendil-works/pi-coding-agent";
import { messageOf } from "../../protocol/errors.ts";
import {
  type EditorEdit,
  type ExtensionAction,
  type ExtensionActionResult,
  type ExtensionRendering,
  type ExtensionUiState,
  emptyExtensionUi,
} from "../../protocol/extension-ui.ts";
import { noticeDelta } from "../../protocol/live-state.ts";
import type { EngineContext } from "../session/engine-session.ts";
import { dialogs, terminalOnly } from "./context.ts";
import { CustomScreens } from "./custom-screens.ts";
import { EditorMirror } from "./editor-mirror.ts";
import { entryComponent } from "./entry-rows.ts";
import { clipLine, fitLines } from "./lines.ts";
import { loadKeybindings, loadTheme } from "./pi-internals.ts";
import { Publisher } from "./publisher.ts";
import type { Stage } from "./stage.ts";
import { ToolRows } from "./tool-rows.ts";
import { Widgets } from "./widgets.ts";

type Engine = Pick<EngineContext, "feed" | "requests">;

/** One loading of a session's extensions. */
interface Loaded {
  session: AgentSession;
  runner: AgentSession["extensionRunner"];
  toolRows: ToolRows;
}

/** Stands between a session's extensions and the windows, for as long as the engine lives. */
export class ExtensionBridge {
  readonly #engine: Engine;
  readonly #stage: Stage;
  readonly #widgets: Widgets;
  readonly #screens: CustomScreens;
  readonly #editor = new EditorMirror();
  readonly #statuses = new Map<string, string>();
  #fields = emptyExtensionUi;
  #loaded: Loaded | undefined;

  constructor(engine: Engine) {
    const { feed, requests } = engine;
    this.#engine = engine;
    this.#stage = {
      requests,
      theme: loadTheme(),
      keybindings: loadKeybindings(),
      size: { columns: 80, rows: 24 },
      publisher: new Publisher(
        () => this.#draw(),
        (extensionUi) => feed.emit({ type: "set", fields: { extensionUi } }),
      ),
      report: (what, error) =>
        feed.emit(noticeDelta({ level: "error", message: `${what} failed: ${messageOf(error)}` })),
    };
    this.#widgets = new Widgets(this.#stage);
    this.#screens = new CustomScreens(this.#stage);
  }

  /** For `session.bindExtensions`. Called again whenever pi replaces the session. */
  bindings(session: AgentSession): { mode: "tui"; uiContext: ExtensionUIContext } {
    const { theme, publisher } = this.#stage;
    const startOver = (): void => this.#startOver(session);
    startOver();
    session.subscribe((event) => {
      this.#loaded?.toolRows.follow(event);
      // The terminal redraws at every event, and widgets rely on that.
      if (event.type !== "message_update") publisher.soon();
    });
    const uiContext: ExtensionUIContext = {
      ...dialogs(this.#engine),
      ...terminalOnly,
      // pi copies this object for each new set of extensions, which is the only sign that it gives of a reload.
      get theme() {
        startOver();
        return theme;
      },
      custom: this.#screens.open,
      setWidget: this.#widgets.set,
      setStatus: (key, text) => {
        if (text) this.#statuses.set(String(key), clipLine(text).replace(/[\r\n\t]+/g, " "));
        else this.#statuses.delete(String(key));
        publisher.soon();
      },
      setTitle: (title) => this.#set({ title: title ? plain(clipLine(title)) : null }),
      setWorkingMessage: (message) => this.#set({ workingMessage: message ? plain(clipLine(message)) : null }),
      getToolsExpanded: () => this.#fields.toolsExpanded,
      setToolsExpanded: (expanded) => this.#set({ toolsExpanded: Boolean(expanded) }),
      getEditorText: () => this.#editor.text,
      setEditorText: (text) => this.#edit("set", text),
      pasteToEditor: (text) => this.#edit("paste", text),
    };
    return { mode: "tui", uiContext };
  }

  handle(action: ExtensionAction): ExtensionActionResult {
    const { publisher } = this.#stage;
    switch (action.type) {
      case "render":
        return { rendering: this.#render(action) };
      case "takeEdit":
        publisher.soon();
        return { edit: this.#editor.take() };
      case "editorText":
        this.#editor.report(action.text);
        publisher.soon();
        return null;
      case "input":
        this.#screens.use(action.screen, (screen) => screen.input(action.data));
        publisher.now();
        return null;
      case "resize": {
        const size = { columns: action.columns, rows: action.rows };
        this.#stage.size = size;
        this.#screens.resize(size, action.screen);
        if (!action.screen) this.#widgets.resize(size);
        publisher.now();
        return null;
      }
    }
  }

  #startOver(session: AgentSession): void {
    if (this.#loaded?.runner === session.extensionRunner) return;
    const { keybindings, publisher } = this.#stage;
    this.#loaded = { session, runner: session.extensionRunner, toolRows: new ToolRows(session, publisher.soon) };
    this.#screens.clear();
    this.#widgets.clear();
    this.#statuses.clear();
    keybindings.reload();
    this.#set({ ...emptyExtensionUi, generation: crypto.randomUUID() });
  }

  #set(fields: Partial<ExtensionUiState>): void {
    this.#fields = { ...this.#fields, ...fields };
    this.#stage.publisher.soon();
  }

  #edit(mode: EditorEdit["mode"], text: string): void {
    this.#editor.edit({ mode, text: String(text) });
    this.#stage.publisher.soon();
  }

  #draw(): ExtensionUiState {
    const { screens, widgets: overlays } = this.#screens.draw();
    return {
      ...this.#fields,
      statuses: [...this.#statuses].map(([key, text]) => ({ key, text })).sort((a, b) => a.key.localeCompare(b.key)),
      widgets: [...this.#widgets.draw(), ...overlays],
      screens,
      editWaiting: this.#editor.waiting,
      revisions: this.#loaded?.toolRows.revisions ?? {},
    };
  }

  #render({ of, id, columns, expanded }: ExtensionAction & { type: "render" }): ExtensionRendering | undefined {
    if (!this.#loaded) return undefined;
    const { session, toolRows } = this.#loaded;
    const draw = (open: boolean): string[] | undefined => {
      const lines =
        of === "toolCall"
          ? toolRows.draw(id, columns, open)
          : entryComponent(session, id, open, this.#stage.theme)?.render(columns);
      return lines && fitLines(lines);
    };
    try {
      const lines = draw(expanded);
      if (lines && id in toolRows.revisions) this.#stage.publisher.countFetch(lines.join("").length);
      return lines && { lines, expandable: lines.join("\n") !== draw(!expanded)?.join("\n") };
    } catch {
      // As in the terminal, the row falls back to its plain form.
      return undefined;
    }
  }
}
