import { messageOf } from "@pi-workbench/agent-host/protocol";
import { create } from "zustand";
import { localClient } from "../connection/host.ts";
import { type Preferences, usePreferences, useUnsaved } from "./preferences.ts";

/** Dragging a divider changes a width in every frame. */
const SAVE_EVERY_MS = 200;

export const usePreferencesProblem = create<string | undefined>(() => undefined);

let saving = false;

async function save(): Promise<void> {
  const sent = useUnsaved.getState();
  if (saving || Object.keys(sent).length === 0) return;
  saving = true;
  try {
    await localClient.call("preferences.set", sent);
    const newer = Object.entries(useUnsaved.getState()).filter(
      ([name, value]) => sent[name as keyof Preferences] !== value,
    );
    useUnsaved.setState(Object.fromEntries(newer), true);
    if (newer.length > 0) setTimeout(save, SAVE_EVERY_MS);
  } catch (error) {
    usePreferencesProblem.setState(messageOf(error), true);
  } finally {
    saving = false;
  }
}

/** Keeps this window's preferences and the host's file alike. A change that cannot be saved yet holds in this window. */
export function syncPreferences(): void {
  useUnsaved.subscribe(save);
  localClient.subscribe(
    "preferences",
    {},
    {
      next({ values, problem }) {
        usePreferencesProblem.setState(problem, true);
        usePreferences.setState({ ...values, ...useUnsaved.getState() });
        if (!problem) void save();
      },
    },
  );
}
