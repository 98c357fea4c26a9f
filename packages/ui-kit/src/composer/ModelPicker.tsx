import { Combobox } from "@base-ui/react/combobox";
import { useVirtualizer } from "@tanstack/react-virtual";
import { Check, ChevronDown, Plus, Star } from "lucide-react";
import { type ReactElement, type RefObject, useImperativeHandle, useMemo, useRef, useState } from "react";
import { Button } from "../foundation/Button.tsx";
import { useLabels } from "../foundation/KitProvider.tsx";
import { matcher } from "../foundation/matcher.ts";

export interface ModelOption {
  provider: string;
  id: string;
  name?: string;
  favourite?: boolean;
}

export interface ModelPickerProps {
  models: ModelOption[];
  /** It need not be among `models`: a session can name one that is gone. */
  value: ModelOption | null;
  onChange(model: ModelOption): void;
  onOpen?(): void;
  onAddModel?(): void;
}

const ROW_HEIGHT = 30;

const nameOf = ({ id, name }: ModelOption): string => name ?? id;
const same = (a: ModelOption, b: ModelOption): boolean => a.provider === b.provider && a.id === b.id;

interface RowsProps {
  models: ModelOption[];
  /** Set to a function that brings a row into view. */
  reveal: RefObject<((index: number) => void) | undefined>;
}

/** Only the rows in view exist. */
function Rows({ models, reveal }: RowsProps): ReactElement {
  const labels = useLabels();
  const scroller = useRef<HTMLDivElement>(null);
  const virtualizer = useVirtualizer({
    count: models.length,
    getScrollElement: () => scroller.current,
    estimateSize: () => ROW_HEIGHT,
    initialRect: { width: 0, height: 10 * ROW_HEIGHT },
    overscan: 2,
    useFlushSync: false,
  });
  useImperativeHandle(reveal, () => (index) => virtualizer.scrollToIndex(index), [virtualizer]);
  return (
    <Combobox.List ref={scroller} aria-label={labels.model}>
      <div role="presentation" style={{ position: "relative", height: virtualizer.getTotalSize() }}>
        {virtualizer.getVirtualItems().map(({ index, start }) => {
          const model = models[index] as ModelOption;
          return (
            <Combobox.Item
              key={index}
              index={index}
              value={model}
              className="pw-option"
              aria-setsize={models.length}
              aria-posinset={index + 1}
              style={{ position: "absolute", top: start, width: "100%", height: ROW_HEIGHT }}
            >
              <span className="pw-truncate">{nameOf(model)}</span>
              <span className="pw-hint pw-truncate">{model.provider}</span>
              {model.favourite && <Star role="img" aria-label={labels.favourite} />}
              <Combobox.ItemIndicator className="pw-option-check" keepMounted>
                <Check />
              </Combobox.ItemIndicator>
            </Combobox.Item>
          );
        })}
      </div>
    </Combobox.List>
  );
}

export function ModelPicker({ models, value, onChange, onOpen, onAddModel }: ModelPickerProps): ReactElement {
  const labels = useLabels();
  const [open, setOpen] = useState(false);
  const [query, setQuery] = useState("");
  const reveal = useRef<(index: number) => void>(undefined);
  const found = useMemo(() => {
    const matches = matcher(query);
    return models.filter(({ provider, id, name = "" }) => matches(`${provider} ${id} ${name}`));
  }, [models, query]);
  const current = value && (models.find((model) => same(model, value)) ?? value);
  return (
    <Combobox.Root
      items={models}
      value={current}
      open={open}
      virtualized
      autoHighlight
      filteredItems={found}
      inputValue={query}
      onInputValueChange={setQuery}
      onItemHighlighted={(model, { reason, index }) =>
        model && reason !== "pointer" && queueMicrotask(() => reveal.current?.(index))
      }
      itemToStringLabel={nameOf}
      isItemEqualToValue={same}
      onValueChange={(model) => model && onChange(model)}
      onOpenChange={(next) => {
        setOpen(next);
        if (next) onOpen?.();
      }}
    >
      <Combobox.Trigger render={<Button variant="quiet" aria-label={labels.model} />}>
        <span className="pw-truncate">{current ? nameOf(current) : labels.noModel}</span>
        <ChevronDown className="pw-chevron" />
      </Combobox.Trigger>
      <Combobox.Portal>
        <Combobox.Positioner className="pw-positioner" side="top" align="start" sideOffset={6}>
          <Combobox.Popup className="pw-popup pw-models" aria-label={labels.model}>
            <Combobox.Input className="pw-input" aria-label={labels.searchModels} placeholder={labels.searchModels} />
            <Combobox.Empty className="pw-hint">{labels.noModelMatches}</Combobox.Empty>
            <Rows models={found} reveal={reveal} />
            {onAddModel && (
              <button
                type="button"
                className="pw-option"
                onClick={() => {
                  setOpen(false);
                  onAddModel();
                }}
              >
                <Plus />
                {labels.addModel}
              </button>
            )}
          </Combobox.Popup>
        </Combobox.Positioner>
      </Combobox.Portal>
    </Combobox.Root>
  );
}
