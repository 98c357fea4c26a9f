import { create } from "zustand";

export type PanelTab = "changes" | "files" | "terminal" | "agents" | "processes" | "tree" | "inspector" | "agent";

export const usePanel = create<{ open: boolean; tab: PanelTab }>(() => ({ open: false, tab: "changes" }));

export const showPanel = (tab: PanelTab): void => usePanel.setState({ open: true, tab });
export const togglePanel = (): void => usePanel.setState(({ open }) => ({ open: !open }));
