import { type KeyboardEvent, type ReactElement, useEffect, useId, useRef } from "react";
import { Button } from "../foundation/Button.tsx";
import { isComposing } from "../foundation/keys.ts";
import { useAction } from "../foundation/use-action.ts";
import { RequestCard } from "../requests/RequestCard.tsx";
import { TerminalLines, type TerminalLinesProps } from "./TerminalLines.tsx";
import { terminalKey, terminalPaste } from "./terminal-keys.ts";

export interface ExtensionCardLabels {
  title: string;
  /** The name of the field that takes the keys. */
  keys: string;
  /** Shown while it has the focus. Tab goes to the extension, so this should say that F6 leaves. */
  focusedHint: string;
  blurredHint: string;
  cancel: string;
}

export interface ExtensionCardProps extends TerminalLinesProps {
  labels: ExtensionCardLabels;
  /** Whether it takes the focus as it appears. */
  takesFocus?: boolean;
  /** One key or one paste, as a terminal would send it. */
  onInput(data: string): void;
  onCancel(): unknown;
}

/** An extension's own component, which waits for keys. */
export function ExtensionCard(props: ExtensionCardProps): ReactElement {
  const { lines, labels, onColumns, onInput, onCancel } = props;
  const { busy, error, run } = useAction();
  const field = useRef<HTMLTextAreaElement>(null);
  const cancel = useRef<HTMLButtonElement>(null);
  const takesFocus = useRef(props.takesFocus);
  const id = useId();
  useEffect(() => {
    if (takesFocus.current) field.current?.focus();
  }, []);

  function onKeyDown(event: KeyboardEvent): void {
    const { key, ctrlKey, shiftKey } = event;
    const pastes = (ctrlKey && key.toLowerCase() === "v") || (shiftKey && key === "Insert");
    if (isComposing(event) || pastes) return;
    const data = terminalKey(event.nativeEvent);
    if (data === undefined && key !== "F6") return;
    event.preventDefault();
    event.stopPropagation();
    if (data === undefined) cancel.current?.focus();
    else onInput(data);
  }

  function sendTyped(box: HTMLTextAreaElement): void {
    for (const character of box.value) onInput(character);
    box.value = "";
  }

  return (
    <RequestCard label={labels.title} title={<strong>{labels.title}</strong>} error={error}>
      {/* biome-ignore lint/a11y/noStaticElementInteractions lint/a11y/useKeyWithClickEvents: the field inside is the keyboard's way in */}
      <div className="pw-extension-screen" onClick={() => getSelection()?.isCollapsed && field.current?.focus()}>
        <textarea
          ref={field}
          aria-label={labels.keys}
          aria-describedby={`${id}-lines ${id}-hint`}
          autoCapitalize="off"
          autoComplete="off"
          spellCheck={false}
          onKeyDown={onKeyDown}
          onInput={({ nativeEvent, currentTarget }) => nativeEvent.isComposing || sendTyped(currentTarget)}
          onCompositionEnd={({ currentTarget }) => sendTyped(currentTarget)}
          onPaste={(event) => {
            event.preventDefault();
            onInput(terminalPaste(event.clipboardData.getData("text/plain")));
          }}
        />
        <div id={`${id}-lines`}>
          <TerminalLines lines={lines} onColumns={onColumns} />
        </div>
      </div>
      <div className="pw-actions">
        <p className="pw-hint pw-extension-hint">
          <span id={`${id}-hint`}>{labels.focusedHint}</span>
          <span>{labels.blurredHint}</span>
        </p>
        <Button ref={cancel} disabled={busy} onClick={() => run(onCancel)}>
          {labels.cancel}
        </Button>
      </div>
    </RequestCard>
  );
}
