import { ArrowUp, ListPlus, Paperclip, Square } from "lucide-react";
import {
  type ClipboardEvent,
  type KeyboardEvent,
  type ReactElement,
  type ReactNode,
  type Ref,
  useImperativeHandle,
  useLayoutEffect,
  useRef,
  useState,
} from "react";
import { IconButton } from "../foundation/Button.tsx";
import { useLabels } from "../foundation/KitProvider.tsx";
import { isComposing } from "../foundation/keys.ts";
import { useListKeys } from "../foundation/use-list-keys.ts";
import { type AttachmentChip, Attachments } from "./Attachments.tsx";
import { completed } from "./completion.ts";
import { type Complete, useCompletions } from "./use-completions.ts";

export interface ComposerProps {
  value: string;
  attachments?: AttachmentChip[];
  /** Shows Stop. Sending stays possible, to steer the run. */
  running?: boolean;
  /** Typing stays possible, so that nothing is lost. */
  sendDisabled?: boolean;
  /** Pickers, shown under the text. */
  children?: ReactNode;
  ref?: Ref<HTMLTextAreaElement>;
  /** Offers for `/` commands and `@` files. */
  complete?: Complete;
  /** Earlier prompts, newest first, for the up arrow in an empty box. */
  history?(): string[];
  onChange(value: string): void;
  onSend(): void;
  /** Alt+Enter. */
  onQueue?(): void;
  onStop?(): void;
  /** Pasted, dropped or picked. */
  onAttach?(files: File[]): void;
  onRemoveAttachment?(id: string): void;
  /** Takes a paste of over 25,000 characters in place of the box, where it would slow every key. */
  onLongPaste?(text: string): void;
}

const LONG_PASTE_LENGTH = 25_000;

export function Composer(props: ComposerProps): ReactElement {
  const { value, attachments = [], running, onChange, onSend, onQueue, onStop, onAttach } = props;
  const labels = useLabels();
  const box = useRef<HTMLTextAreaElement>(null);
  const picker = useRef<HTMLInputElement>(null);
  useImperativeHandle(props.ref, () => box.current as HTMLTextAreaElement);
  const canSend = !props.sendDisabled && (/\S/.test(value) || attachments.length > 0);

  const [caret, setCaret] = useState(0);
  const caretToSet = useRef<number>(undefined);
  useLayoutEffect(() => {
    if (caretToSet.current !== undefined) box.current?.setSelectionRange(caretToSet.current, caretToSet.current);
    caretToSet.current = undefined;
  });
  function replace(text: string, at: number): void {
    caretToSet.current = at;
    setCaret(at);
    onChange(text);
  }

  const { trigger, offers, dismiss } = useCompletions(value, caret, props.complete);
  function choose(index: number): void {
    const next = trigger && offers[index] && completed(value, trigger, offers[index]);
    if (next) replace(next.text, next.caret);
  }
  const list = useListKeys(offers.length, trigger?.query ?? "", choose);

  /** Only while the box is empty or holds a recalled prompt unchanged, so that nothing typed is ever replaced. */
  function recall(event: KeyboardEvent<HTMLTextAreaElement>, step: 1 | -1): void {
    const { selectionStart } = event.currentTarget;
    const linesThatWay = step === 1 ? value.slice(0, selectionStart) : value.slice(selectionStart);
    const history = linesThatWay.includes("\n") ? [] : (props.history?.() ?? []);
    const position = history.indexOf(value);
    if (value !== "" && position === -1) return;
    const next = position + step === -1 ? "" : history[position + step];
    if (next === undefined) return;
    event.preventDefault();
    replace(next, step === 1 ? 0 : next.length);
  }

  function onKeyDown(event: KeyboardEvent<HTMLTextAreaElement>): void {
    if (isComposing(event) || list.onKeyDown(event)) return;
    const { key, shiftKey, altKey } = event;
    if (key === "Escape" && offers.length > 0) dismiss();
    else if (key === "Escape" && running) onStop?.();
    else if ((key === "ArrowUp" || key === "ArrowDown") && !shiftKey && !altKey)
      recall(event, key === "ArrowUp" ? 1 : -1);
    else if (key === "Tab" && offers.length > 0 && !shiftKey) {
      event.preventDefault();
      choose(list.active);
    } else if (key === "Enter" && !shiftKey) {
      event.preventDefault();
      if (canSend) (altKey && onQueue ? onQueue : onSend)();
    }
  }

  function take(event: { preventDefault(): void }, files: FileList | null): void {
    if (!onAttach || !files?.length) return;
    event.preventDefault();
    onAttach([...files]);
  }

  function paste(event: ClipboardEvent): void {
    const { files, types } = event.clipboardData;
    const text = event.clipboardData.getData("text/plain");
    if (text.length > LONG_PASTE_LENGTH && props.onLongPaste) {
      event.preventDefault();
      props.onLongPaste(text);
    }
    // Spreadsheets and word processors put a picture of the text on the clipboard beside it.
    else if (!(text && types.includes("text/html"))) take(event, files);
  }

  return (
    <fieldset
      className="pw-composer"
      data-shell={value.startsWith("!") || undefined}
      onDragOver={(event) => event.dataTransfer.types.includes("Files") && event.preventDefault()}
      onDrop={(event) => take(event, event.dataTransfer.files)}
    >
      {offers.length > 0 && (
        <div
          className="pw-popup pw-offers"
          role="listbox"
          {...list.listProps}
          aria-label={labels.suggestions}
          tabIndex={-1}
        >
          {offers.map(({ value, description, icon }, index) => (
            <div key={value} className="pw-option" {...list.optionProps(index)}>
              {icon}
              <span className="pw-truncate">{trigger?.sign === "/" ? `/${value}` : value}</span>
              {description && <span className="pw-hint pw-truncate">{description}</span>}
            </div>
          ))}
        </div>
      )}
      <Attachments items={attachments} onRemove={props.onRemoveAttachment} />
      <textarea
        ref={box}
        aria-label={labels.message}
        {...list.fieldProps}
        placeholder={running ? labels.steerPlaceholder : labels.promptPlaceholder}
        rows={2}
        value={value}
        onChange={({ target }) => {
          setCaret(target.selectionStart);
          onChange(target.value);
        }}
        onSelect={({ currentTarget }) => setCaret(currentTarget.selectionStart)}
        onKeyDown={onKeyDown}
        onPaste={paste}
      />
      <div className="pw-composer-bar">
        <div>{props.children}</div>
        {onAttach && (
          <>
            <input
              ref={picker}
              type="file"
              multiple
              hidden
              onChange={(event) => {
                take(event, event.target.files);
                event.target.value = "";
              }}
            />
            <IconButton label={labels.attach} onClick={() => picker.current?.click()}>
              <Paperclip />
            </IconButton>
          </>
        )}
        {running && canSend && onQueue && (
          <IconButton label={labels.addToQueue} onClick={onQueue}>
            <ListPlus />
          </IconButton>
        )}
        {running && (
          <IconButton className="pw-stop" variant="secondary" label={labels.stop} onClick={onStop}>
            <Square />
          </IconButton>
        )}
        <IconButton variant="primary" label={labels.send} disabled={!canSend} onClick={onSend}>
          <ArrowUp />
        </IconButton>
      </div>
    </fieldset>
  );
}
