import { type Component, type Terminal, TuiMainScreen } from "@earendil-works/pi-tui";
import { fitLines } from "./lines.ts";

export type ExtensionComponent = Component & { dispose?(): void };

export interface Size {
  columns: number;
  rows: number;
}

function unseenTerminal(size: Size, onStart: (input: (data: string) => void) => void): Terminal {
  const ignore = (): void => {};
  return {
    ...size,
    kittyProtocolActive: false,
    start: onStart,
    drainInput: async () => {},
    stop: ignore,
    write: ignore,
    moveBy: ignore,
    hideCursor: ignore,
    showCursor: ignore,
    clearLine: ignore,
    clearFromCursor: ignore,
    clearScreen: ignore,
    setTitle: ignore,
    setProgress: ignore,
    setProgramStatus: ignore,
  };
}

/** pi's own TUI, with its focus and overlays, drawn only when `lines` is called and so never from a timer. */
export class Screen extends TuiMainScreen {
  readonly #onChange: () => void;
  /** Takes keys once the screen is started. */
  readonly input: (data: string) => void;

  constructor(size: Size, onChange: () => void) {
    let input: ((data: string) => void) | undefined;
    super(
      unseenTerminal(size, (listener) => {
        input = listener;
      }),
    );
    this.input = (data) => input?.(data);
    this.#onChange = onChange;
  }

  resize({ columns, rows }: Size): void {
    if (columns === this.terminal.columns && rows === this.terminal.rows) return;
    Object.assign(this.terminal, { columns, rows });
    this.invalidate();
  }

  lines(): string[] {
    const { columns, rows } = this.terminal;
    return fitLines(this.compositeOverlays(this.resolveFakeCursors(this.render(columns)), columns, rows));
  }

  protected override doRender(): void {
    this.#onChange();
  }
}

/** For calls into a component that is being taken away, when nothing is left to do about a failure. */
export function regardless(action: () => void): void {
  try {
    action();
  } catch {}
}
