import type { ExtensionUIContext } from "@earendil-works/pi-coding-agent";
import type { ExtensionUiState } from "../../protocol/extension-ui.ts";
import { type ExtensionComponent, regardless, Screen, type Size } from "./screen.ts";
import type { Stage } from "./stage.ts";

type Factory = Parameters<ExtensionUIContext["custom"]>[0];
type Options = NonNullable<Parameters<ExtensionUIContext["custom"]>[1]>;

/** Enough to leave a text field, then a sub-menu, then the component. */
const ESCAPES_TO_CANCEL = 3;

/** The open `custom()` components. Each is a request, except an overlay that takes no keys, which is a widget. */
export class CustomScreens {
  readonly #stage: Stage;
  readonly #open = new Map<string, { screen: Screen; close(): void; passive?: boolean }>();

  constructor(stage: Stage) {
    this.#stage = stage;
  }

  readonly open = <T>(factory: Factory, options: Options = {}): Promise<T> => {
    const { size, theme, keybindings, publisher } = this.#stage;
    const id = crypto.randomUUID();
    const screen = new Screen(size, publisher.soon);
    const { promise, resolve, reject } = Promise.withResolvers<T>();
    const closed = new AbortController();
    let component: ExtensionComponent | undefined;
    const dispose = (): void => regardless(() => component?.dispose?.());

    const close = (result?: unknown): void => {
      if (!this.#open.delete(id)) return;
      closed.abort();
      regardless(() => screen.stop());
      dispose();
      publisher.soon();
      resolve(result as T);
    };
    const show = async (): Promise<void> => {
      component = await factory(screen, theme, keybindings, close);
      if (closed.signal.aborted) return dispose();
      const passive = !mount(screen, component, options);
      if (!closed.signal.aborted) this.#open.set(id, { screen, close, passive });
      publisher.now();
      if (passive) return;
      await this.#stage.requests.ask({ kind: "custom", screen: id, title: options.blocked?.message }, closed.signal);
      // Cancelled as in the terminal, so that the extension gets the result it expects and ends its own work.
      for (let presses = 0; presses < ESCAPES_TO_CANCEL; presses++) this.use(id, () => screen.input("\x1b"));
      close();
    };

    this.#open.set(id, { screen, close });
    show().catch((error: unknown) => {
      reject(error);
      close();
    });
    return promise;
  };

  /** Does nothing if the component has closed, and closes one that throws. */
  use(id: string, action: (screen: Screen) => void): void {
    const open = this.#open.get(id);
    try {
      if (open) action(open.screen);
    } catch (error) {
      this.#stage.report("An extension's component", error);
      open?.close();
    }
  }

  /** Without an id, those that show as widgets. */
  resize(size: Size, id?: string): void {
    for (const [key, { passive }] of this.#open) {
      if (id ? key === id : passive) this.use(key, (screen) => screen.resize(size));
    }
  }

  draw(): Pick<ExtensionUiState, "screens" | "widgets"> {
    const drawn: Pick<ExtensionUiState, "screens" | "widgets"> = { screens: {}, widgets: [] };
    for (const [key, { passive }] of this.#open) {
      this.use(key, (screen) => {
        const lines = screen.lines();
        if (!passive) drawn.screens[key] = lines;
        else if (lines.length > 0) drawn.widgets.push({ key, placement: "above", lines });
      });
    }
    return drawn;
  }

  clear(): void {
    for (const { close } of this.#open.values()) close();
  }
}

/** Returns whether the component takes keys. */
function mount(screen: Screen, component: ExtensionComponent, { overlay, overlayOptions, onHandle }: Options): boolean {
  screen.start();
  if (!overlay) {
    screen.addChild(component);
    screen.setFocus(component);
    return true;
  }
  const layout = typeof overlayOptions === "function" ? overlayOptions() : overlayOptions;
  const handle = screen.showOverlay(component, layout ?? { width: Reflect.get(component, "width") });
  onHandle?.(handle);
  return !layout?.nonCapturing;
}
