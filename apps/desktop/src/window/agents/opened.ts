import { create } from "zustand";
import { showPanel } from "../panel/panel-state.ts";
import type { SessionModel } from "../session/session-model.ts";

/** What the Agents tab shows in place of its list. */
export interface Opened {
  subagent?: string;
  run?: string;
  call?: number;
}

export const useOpened = create<Record<string, Opened | undefined>>(() => ({}));

export function openAgents({ session }: SessionModel, opened: Opened = {}): void {
  useOpened.setState({ [session]: opened });
  showPanel("agents");
}
