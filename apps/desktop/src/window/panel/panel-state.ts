import { create } from "zustand";

export type PanelTab = "tree" | "inspector" | "agent";

export const usePanel = create<{ open: boolean; tab: PanelTab }>(() => ({ open: false, tab: "tree" }));

export const showPanel = (tab: PanelTab): void => usePanel.setState({ open: true, tab });
export const togglePanel = (): void => usePanel.setState(({ open }) => ({ open: !open }));
