import { create } from "zustand";
import { keep, kept } from "../drafts/storage.ts";
import { words } from "../language/words.ts";
import { showToast } from "../shell/overlays.tsx";

const useValues = create<Record<string, unknown>>(() => ({}));

export function keptValue<T>(key: string): T | undefined {
  const values = useValues.getState();
  if (!(key in values)) values[key] = kept<T>(key);
  return values[key] as T | undefined;
}

export function setKept(key: string, value: unknown): void {
  if (!keep(key, value)) showToast({ level: "error", message: words().tooLargeToKeep });
  useValues.setState({ [key]: value });
}

/** For what the user has typed but not yet sent or saved, which must outlast a reload. */
export function useKept<T>(key: string): [T | undefined, (value: T | undefined) => void] {
  return [useValues(() => keptValue<T>(key)), (value) => setKept(key, value)];
}

window.addEventListener(
  "storage",
  ({ key }) => key && key in useValues.getState() && useValues.setState({ [key]: kept(key) }),
);
