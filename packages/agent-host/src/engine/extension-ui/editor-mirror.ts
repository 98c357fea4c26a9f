import { type EditorEdit, withEdit } from "../../protocol/extension-ui.ts";

/** The composer's text for extensions, which read it synchronously: the window's last word, plus their own edits. */
export class EditorMirror {
  #reported: string | undefined;
  /** Every edit since a window last took them, as one. */
  #edit: EditorEdit | undefined;
  #editCount = 0;

  get text(): string {
    return this.#edit ? withEdit(this.#reported ?? "", this.#edit) : (this.#reported ?? "");
  }

  get waiting(): number | null {
    return this.#edit ? this.#editCount : null;
  }

  report(text: string): void {
    this.#reported = text;
  }

  edit(edit: EditorEdit): void {
    this.#editCount++;
    if (edit.mode === "paste" && this.#edit) this.#edit = { ...this.#edit, text: this.#edit.text + edit.text };
    // As a session starts, the user may have typed words that no extension has seen, so none can mean to replace them.
    else this.#edit = this.#reported === undefined && edit.mode === "set" ? { ...edit, mode: "prefill" } : edit;
  }

  take(): EditorEdit | undefined {
    const edit = this.#edit;
    this.#reported = this.text;
    this.#edit = undefined;
    return edit;
  }
}
