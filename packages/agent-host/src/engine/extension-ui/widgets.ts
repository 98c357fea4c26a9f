import type { ExtensionWidgetOptions, Theme } from "@earendil-works/pi-coding-agent";
import { Text, type TUI } from "@earendil-works/pi-tui";
import type { ExtensionWidget } from "../../protocol/extension-ui.ts";
import { type ExtensionComponent, regardless, Screen, type Size } from "./screen.ts";
import type { Stage } from "./stage.ts";

type Content = string[] | ((tui: TUI, theme: Theme) => ExtensionComponent) | undefined;

interface Widget {
  placement: ExtensionWidget["placement"];
  screen: Screen;
  component: ExtensionComponent;
}

export class Widgets {
  readonly #stage: Stage;
  readonly #widgets = new Map<string, Widget>();

  constructor(stage: Stage) {
    this.#stage = stage;
  }

  readonly set = (key: string, content: Content, options?: ExtensionWidgetOptions): void => {
    const { size, theme, publisher } = this.#stage;
    this.#remove(key);
    publisher.soon();
    if (!content) return;
    const screen = new Screen(size, publisher.soon);
    const component = Array.isArray(content) ? new Text(content.join("\n"), 0, 0) : content(screen, theme);
    screen.addChild(component);
    this.#widgets.set(key, { screen, component, placement: options?.placement === "belowEditor" ? "below" : "above" });
  };

  resize(size: Size): void {
    this.#each(({ screen }) => screen.resize(size));
  }

  draw(): ExtensionWidget[] {
    return this.#each(({ placement, screen }, key) => ({ key, placement, lines: screen.lines() })).filter(
      ({ lines }) => lines.length > 0,
    );
  }

  clear(): void {
    for (const key of this.#widgets.keys()) this.#remove(key);
  }

  #each<T>(use: (widget: Widget, key: string) => T): T[] {
    return [...this.#widgets].flatMap(([key, widget]) => {
      try {
        return [use(widget, key)];
      } catch (error) {
        this.#remove(key);
        this.#stage.report(`The widget "${key}"`, error);
        return [];
      }
    });
  }

  #remove(key: string): void {
    const widget = this.#widgets.get(key);
    this.#widgets.delete(key);
    regardless(() => widget?.component.dispose?.());
  }
}
