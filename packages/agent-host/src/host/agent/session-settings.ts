import { setTimeout as pause } from "node:timers/promises";
import { isDeepStrictEqual } from "node:util";
import type { FullGrants } from "@pi-workbench/policy/rules";
import { MODE_ENTRY_TYPE } from "@pi-workbench/policy/types";
import { PRESET_ENTRY_TYPE } from "../../protocol/agent.ts";
import type { Choice } from "../../protocol/engine-table.ts";
import type { TranscriptEntry } from "../../protocol/session-state.ts";
import { appendEntry } from "../sessions/append-entry.ts";
import type { SessionView } from "../sessions/session-view.ts";
import { recordedSelection } from "../sessions/transcript.ts";
import { type BranchSettings, settingsIn, settingsOfBranch } from "./branch-settings.ts";

/** The first paint comes before a search of the whole file. */
const SEARCH_AFTER_MS = 100;

/** The model, thinking level, mode and tool preset of a session, while no engine reports them. */
export class SessionSettings {
  readonly #view: SessionView;
  readonly #grants: FullGrants;
  /** What the user last picked. A file records these two only with the next reply. */
  #picked: Pick<Choice, "model" | "thinkingLevel"> = {};
  #search: Promise<void> = Promise.resolve();

  constructor(view: SessionView, grants: FullGrants) {
    this.#view = view;
    this.#grants = grants;
  }

  /** Whether the pickers show something that the file does not. */
  get hasUnsavedChoice(): boolean {
    return Object.values(this.forNextEngine()).some(Boolean);
  }

  /** Always what the pickers show: a pick that a terminal's has since replaced is left out. */
  forNextEngine(): Choice {
    const { path, entries, model, thinkingLevel, mode, toolPreset } = this.#view.state;
    if (path === null)
      return { model: model ?? undefined, thinkingLevel: thinkingLevel ?? undefined, mode, toolPreset };
    const recorded = recordedSelection(entries);
    const stands = <T>(picked: T, shown: unknown, saved: unknown): T | undefined =>
      isDeepStrictEqual(picked, shown) && !isDeepStrictEqual(picked, saved) ? picked : undefined;
    return {
      model: stands(this.#picked.model, model, recorded.model),
      thinkingLevel: stands(this.#picked.thinkingLevel, thinkingLevel, recorded.thinkingLevel),
    };
  }

  async choose(choice: Choice): Promise<void> {
    const { id, path } = this.#view.state;
    const { mode, toolPreset: preset } = choice;
    if (path !== null && (mode || preset)) {
      await this.#search;
      await appendEntry(
        path,
        "custom",
        mode ? { customType: MODE_ENTRY_TYPE, data: { mode } } : { customType: PRESET_ENTRY_TYPE, data: { preset } },
      );
      if (mode) await (mode === "full" ? this.#grants.grant({ id, path }) : this.#grants.revoke({ id, path }));
    }
    this.#picked = { ...this.#picked, ...choice };
    this.#view.emit({ type: "set", fields: choice });
  }

  /** These entries were read from the file. `isWholePage` if they replace those shown before. */
  async follow(entries: TranscriptEntry[], isWholePage: boolean): Promise<void> {
    const view = this.#view;
    const { path, hasEarlier } = view.state;
    const found = settingsIn(entries);
    view.emit({ type: "set", fields: recordedSelection(entries) });
    if (!isWholePage) return this.#show(found);
    await this.#show({ mode: found.mode ?? "ask", toolPreset: found.toolPreset ?? "default" });
    if (path === null || !hasEarlier || (found.mode && found.toolPreset)) return;
    const search = pause(SEARCH_AFTER_MS)
      .then(async () => {
        const older = await settingsOfBranch(path);
        const newer = settingsIn(view.state.entries);
        if (this.#search === search && !view.state.hasEngine)
          await this.#show({ mode: newer.mode ?? older.mode, toolPreset: newer.toolPreset ?? older.toolPreset });
      })
      // The view reports a file that has gone.
      .catch(() => {});
    this.#search = search;
  }

  async #show({ mode, toolPreset }: BranchSettings): Promise<void> {
    const { id, path } = this.#view.state;
    if (toolPreset) this.#view.emit({ type: "set", fields: { toolPreset } });
    if (!mode) return;
    const ungranted = mode === "full" && !(await this.#grants.has({ id, path: path ?? undefined }));
    this.#view.emit({ type: "set", fields: { mode: ungranted ? "ask" : mode } });
  }
}
