import { createContext, type ReactElement, type ReactNode, useContext, useMemo } from "react";
import type { Highlighter } from "../code/highlighter.ts";
import { englishLabels, type Labels } from "./labels.ts";

interface Kit {
  labels: Labels;
  highlighter?: Highlighter;
}

const KitContext = createContext<Kit>({ labels: englishLabels });

export interface KitProviderProps {
  labels?: Partial<Labels>;
  /** Without one, code is shown plain. */
  highlighter?: Highlighter;
  children: ReactNode;
}

/** Optional: components work without it, in English. */
export function KitProvider({ labels, highlighter, children }: KitProviderProps): ReactElement {
  const kit = useMemo(() => ({ labels: { ...englishLabels, ...labels }, highlighter }), [labels, highlighter]);
  return <KitContext value={kit}>{children}</KitContext>;
}

export const useKit = (): Kit => useContext(KitContext);
export const useLabels = (): Labels => useKit().labels;
