// Favourites are pi's `enabledModels`. A new session starts on one of them, so the default is always among them.
import { ProtocolError } from "../../protocol/errors.ts";
import { type Catalog, type ModelRef, modelKey } from "../../protocol/models.ts";
import type { JsonObject } from "../../storage/read-json.ts";

const patternsIn = ({ enabledModels }: JsonObject): string[] => (Array.isArray(enabledModels) ? enabledModels : []);

const matchesOf = ({ favourites }: Catalog, pattern: string): string[] =>
  favourites.find((favourite) => favourite.pattern === pattern)?.models ?? [pattern];

function include(settings: JsonObject, catalog: Catalog, model: ModelRef): void {
  const patterns = patternsIn(settings);
  if (!patterns.some((pattern) => matchesOf(catalog, pattern).includes(modelKey(model))))
    settings.enabledModels = [...patterns, modelKey(model)];
}

export function setDefault(settings: JsonObject, catalog: Catalog, model: ModelRef): void {
  settings.defaultProvider = model.provider;
  settings.defaultModel = model.id;
  if (patternsIn(settings).length > 0) include(settings, catalog, model);
}

export function addFavourite(settings: JsonObject, catalog: Catalog, model: ModelRef): void {
  if (patternsIn(settings).length === 0 && catalog.defaultModel) include(settings, catalog, catalog.defaultModel);
  include(settings, catalog, model);
}

/** A pattern that matches others too is replaced by their names, each with the pattern's thinking level. */
export function removeFavourite(settings: JsonObject, catalog: Catalog, model: ModelRef): void {
  const key = modelKey(model);
  const rest = patternsIn(settings).flatMap((pattern) => {
    const matches = matchesOf(catalog, pattern);
    const level = /:(off|minimal|low|medium|high|xhigh|max)$/.exec(pattern)?.[0] ?? "";
    return matches.includes(key) ? matches.filter((other) => other !== key).map((other) => other + level) : [pattern];
  });
  if (rest.length > 0 && catalog.defaultModel && modelKey(catalog.defaultModel) === key)
    throw new ProtocolError("conflict", "pi starts sessions on a favourite, so choose another default model first.");
  settings.enabledModels = rest.length > 0 ? rest : undefined;
}
