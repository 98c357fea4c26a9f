import { create } from "zustand";
import type { TerminalInfo } from "../../shared/workspace-table.ts";
import { showPanel } from "../panel/panel-state.ts";

/** `changes` counts the terminals that this window has opened and closed. */
export const useChosenTerminal = create<{ id?: string; changes: number }>(() => ({ changes: 0 }));

export const terminalsChanged = (): void => useChosenTerminal.setState(({ changes }) => ({ changes: changes + 1 }));

export function showTerminal(terminal: TerminalInfo | null): void {
  if (!terminal) return;
  useChosenTerminal.setState({ id: terminal.id });
  terminalsChanged();
  showPanel("terminal");
}
