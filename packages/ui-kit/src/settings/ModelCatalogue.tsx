import { Star } from "lucide-react";
import { type ReactElement, type ReactNode, useMemo, useState } from "react";
import { IconButton } from "../foundation/Button.tsx";
import { useLabels } from "../foundation/KitProvider.tsx";
import { matcher } from "../foundation/matcher.ts";
import { shortCount } from "../foundation/numbers.ts";
import { VirtualList } from "../foundation/VirtualList.tsx";

export interface CatalogueModel {
  /** `provider/id` */
  key: string;
  name: string;
  contextWindow: number;
  /** Dollars for a million tokens. */
  price: { input: number; output: number };
  thinkingLevels: string[];
  /** Undefined for a model that cannot be a favourite. */
  favourite?: boolean;
}

export interface ModelCatalogueProps<Model extends CatalogueModel> {
  models: Model[];
  onFavourite(model: Model, favourite: boolean): void;
  /** What goes at the end of a model's row. */
  actions(model: Model): ReactNode;
}

const ROW_HEIGHT = 52;

const rate = (dollars: number): string => `$${Number(dollars.toPrecision(4))}`;

/** Thousands of models, searchable. Only the rows in view exist. */
export function ModelCatalogue<Model extends CatalogueModel>({
  models,
  onFavourite,
  actions,
}: ModelCatalogueProps<Model>): ReactElement {
  const labels = useLabels();
  const [query, setQuery] = useState("");
  const found = useMemo(() => {
    const matches = matcher(query);
    return models.filter(({ key, name }) => matches(`${key} ${name}`));
  }, [models, query]);

  function facts({ key, contextWindow, price: { input, output }, thinkingLevels }: Model): string {
    const levels = thinkingLevels.filter((level) => level !== "off");
    const price = input + output > 0 && labels.modelPrice(rate(input), rate(output));
    const thinking = levels.length > 0 && labels.modelThinks(levels.join(", "));
    return [key.split("/")[0], labels.modelContext(shortCount(contextWindow)), price, thinking]
      .filter(Boolean)
      .join(" · ");
  }

  return (
    <div className="pw-catalogue">
      <div>
        <input
          type="search"
          className="pw-input"
          aria-label={labels.searchModels}
          placeholder={labels.searchModels}
          value={query}
          onChange={({ target }) => setQuery(target.value)}
        />
        <output className="pw-hint">
          {found.length > 0 ? labels.modelCount(found.length) : labels.noModelMatches}
        </output>
      </div>
      <div style={{ height: Math.min(8, models.length) * ROW_HEIGHT + 12 }}>
        <VirtualList items={found} heightOf={() => ROW_HEIGHT}>
          {(model) => (
            // biome-ignore lint/a11y/useSemanticElements: a row of buttons, not of fields
            <div role="group" aria-label={model.key}>
              <IconButton
                label={labels.favourite}
                aria-pressed={model.favourite ?? false}
                disabled={model.favourite === undefined}
                onClick={() => onFavourite(model, !model.favourite)}
              >
                <Star />
              </IconButton>
              <div title={`${model.key}\n${facts(model)}`}>
                <strong className="pw-truncate">{model.name}</strong>
                <span className="pw-hint pw-truncate">{facts(model)}</span>
              </div>
              {actions(model)}
            </div>
          )}
        </VirtualList>
      </div>
    </div>
  );
}
