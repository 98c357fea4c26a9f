import { create } from "zustand";
import type { TerminalInfo } from "../../shared/workspace-table.ts";
import { showPanel } from "../panel/panel-state.ts";

interface ChosenTerminal {
  id?: string;
  /** Counts the terminals that this window has opened and closed. */
  changes: number;
  /** Only when the user asked for a terminal, or one would take the keys of a prompt that is being typed. */
  wantsFocus: boolean;
}

export const useChosenTerminal = create<ChosenTerminal>(() => ({ changes: 0, wantsFocus: false }));

export const terminalsChanged = (): void => useChosenTerminal.setState(({ changes }) => ({ changes: changes + 1 }));

export function showTerminal(terminal: TerminalInfo | null, wantsFocus = true): void {
  if (!terminal) return;
  useChosenTerminal.setState({ id: terminal.id, wantsFocus });
  terminalsChanged();
  showPanel("terminal");
}

export function focusTerminal(): void {
  useChosenTerminal.setState({ wantsFocus: true });
  showPanel("terminal");
}
