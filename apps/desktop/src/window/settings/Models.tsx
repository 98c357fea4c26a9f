import { type Catalog, type Endpoint, type ModelInfo, modelKey } from "@pi-workbench/agent-host/protocol";
import { Button } from "@pi-workbench/ui-kit";
import { type CatalogueModel, ModelCatalogue, SettingRow, SettingsGroup } from "@pi-workbench/ui-kit/settings";
import { type ReactElement, useEffect, useMemo, useState } from "react";
import { UnavailableModel } from "../composer/UnavailableModel.tsx";
import { client, useHost, warmUp } from "../connection/host.ts";
import { useCall } from "../connection/use-call.ts";
import { attempt, showDialog, showToast } from "../shell/overlays.tsx";
import { EndpointDialog } from "./EndpointDialog.tsx";
import { openSettings } from "./open.ts";
import { confirmRemoval, Panel, Problems, WorkButton } from "./parts.tsx";
import { useTopic } from "./use-topic.ts";
import { words } from "./words.ts";

type Row = ModelInfo & CatalogueModel;

async function test({ provider, id, name }: Row): Promise<void> {
  const { milliseconds } = await client.call("models.test", { model: { provider, id } });
  showToast({ level: "info", message: words().answeredIn(name, milliseconds) });
}

function Catalogue({ models, favourites, defaultModel, diagnostics }: Catalog): ReactElement {
  const w = words();
  const [showsAll, setShowsAll] = useState(false);
  const others = useCall("models.withoutAccount", showsAll ? {} : undefined, models.length);
  const rows = useMemo((): Row[] => {
    const starred = new Set(favourites.flatMap((favourite) => favourite.models));
    return [
      ...models.map((model) => ({ ...model, key: modelKey(model), favourite: starred.has(modelKey(model)) })),
      ...(others.value ?? []).map((model) => ({ ...model, key: modelKey(model) })),
    ];
  }, [models, favourites, others.value]);
  const defaultKey = defaultModel && modelKey(defaultModel);
  const usual = rows.find(({ key, favourite }) => key === defaultKey && favourite !== undefined);

  function actions(row: Row): ReactElement {
    const { provider, id } = row;
    if (row.favourite === undefined) return <Button onClick={() => openSettings("accounts")}>{w.needsAccount}</Button>;
    return (
      <>
        <WorkButton
          variant="quiet"
          aria-pressed={row === usual}
          work={() => client.call("models.setDefault", { model: { provider, id } })}
        >
          {row === usual ? w.isDefault : w.makeDefault}
        </WorkButton>
        <WorkButton title={w.testHint} work={() => test(row)}>
          {w.test}
        </WorkButton>
      </>
    );
  }

  return (
    <>
      <Problems of={[...diagnostics, others.error]} />
      {defaultModel && !usual && <UnavailableModel model={defaultModel} />}
      <SettingsGroup
        title={w.catalogue}
        description={w.catalogueHint(usual?.name)}
        actions={
          <label className="pw-check">
            <input type="checkbox" checked={showsAll} onChange={({ target }) => setShowsAll(target.checked)} />
            {w.showAllModels}
          </label>
        }
        empty={w.noModels}
      >
        {rows.length > 0 && (
          <ModelCatalogue
            models={rows}
            actions={actions}
            onFavourite={({ provider, id }, favourite) =>
              attempt(client.call("models.setFavourite", { model: { provider, id }, favourite }))
            }
          />
        )}
      </SettingsGroup>
    </>
  );
}

function EndpointRow({ endpoint }: { endpoint: Endpoint }): ReactElement {
  const w = words();
  const { provider, url, api, models } = endpoint;
  const remove = (): Promise<void> => client.call("models.removeServer", { provider });
  return (
    <SettingRow label={provider} tags={[api]} hint={`${url} · ${w.modelsListed(models.length)}`}>
      <Button onClick={() => showDialog(<EndpointDialog endpoint={endpoint} />)}>{w.edit}</Button>
      <Button onClick={() => confirmRemoval(provider, w.removeEndpointText, remove)}>{w.remove}</Button>
    </SettingRow>
  );
}

export function Section(): ReactElement {
  const w = words();
  useEffect(warmUp, []);
  return (
    <>
      <Panel state={useHost(({ catalog }) => catalog)}>{(catalog) => <Catalogue {...catalog} />}</Panel>
      <Panel state={useTopic("endpoints", {})}>
        {({ values, problem }) => (
          <SettingsGroup
            title={w.endpoints}
            description={w.endpointsHint}
            empty={problem ?? w.noEndpoints}
            actions={<Button onClick={() => showDialog(<EndpointDialog />)}>{w.addEndpoint}</Button>}
          >
            {values.map((endpoint) => (
              <EndpointRow key={endpoint.provider} endpoint={endpoint} />
            ))}
          </SettingsGroup>
        )}
      </Panel>
    </>
  );
}
