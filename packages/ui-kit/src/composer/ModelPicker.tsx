import { Combobox } from "@base-ui/react/combobox";
import { Check, ChevronDown, Plus, Star } from "lucide-react";
import { type ReactElement, useState } from "react";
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

const MAX_LISTED = 100;

const nameOf = ({ id, name }: ModelOption): string => name ?? id;
const same = (a: ModelOption, b: ModelOption): boolean => a.provider === b.provider && a.id === b.id;

const matches = ({ provider, id, name = "" }: ModelOption, query: string): boolean =>
  matcher(query)(`${provider} ${id} ${name}`);

export function ModelPicker({ models, value, onChange, onOpen, onAddModel }: ModelPickerProps): ReactElement {
  const labels = useLabels();
  const [open, setOpen] = useState(false);
  const current = value && (models.find((model) => same(model, value)) ?? value);
  return (
    <Combobox.Root
      items={models}
      value={current}
      open={open}
      limit={MAX_LISTED}
      autoHighlight
      filter={matches}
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
            <Combobox.List aria-label={labels.model}>
              {(model: ModelOption) => (
                <Combobox.Item key={`${model.provider}/${model.id}`} className="pw-option" value={model}>
                  <span className="pw-truncate">{nameOf(model)}</span>
                  <span className="pw-hint pw-truncate">{model.provider}</span>
                  {model.favourite && <Star role="img" aria-label={labels.favourite} />}
                  <Combobox.ItemIndicator className="pw-option-check" keepMounted>
                    <Check />
                  </Combobox.ItemIndicator>
                </Combobox.Item>
              )}
            </Combobox.List>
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
