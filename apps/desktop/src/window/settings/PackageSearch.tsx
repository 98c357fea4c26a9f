import { Button, Dialog, Form, StatusMark, TextField } from "@pi-workbench/ui-kit";
import { SettingRow, SettingsGroup } from "@pi-workbench/ui-kit/settings";
import { type ReactElement, useState } from "react";
import { useCall } from "../connection/use-call.ts";
import { closeDialog } from "../shell/overlays.tsx";
import { Problems, WorkButton } from "./parts.tsx";
import { words } from "./words.ts";

interface Installing {
  install(source: string): Promise<unknown>;
}

function Results({ query, install }: Installing & { query: string }): ReactElement {
  const w = words();
  const { value, error } = useCall("packages.search", { query });
  if (!value) return error ? <Problems of={[error]} /> : <StatusMark status="running" />;
  return (
    <SettingsGroup title={w.packages} empty={w.noMatch}>
      {value.map(({ name, version, description }) => (
        <SettingRow key={name} label={name} tags={[version]} hint={description}>
          <WorkButton work={() => install(`npm:${name}`).then(closeDialog)}>{w.install}</WorkButton>
        </SettingRow>
      ))}
    </SettingsGroup>
  );
}

export function PackageSearch({ install }: Installing): ReactElement {
  const w = words();
  const [typed, setTyped] = useState("");
  const [search, setSearch] = useState({ query: "", count: 0 });
  return (
    <Dialog wide title={w.searchNpm} description={w.searchHint} onClose={closeDialog}>
      <Form className="app-settings-bar" onSubmit={() => setSearch({ query: typed, count: search.count + 1 })}>
        <TextField autoFocus type="search" label={w.keywords} value={typed} onChange={setTyped} />
        <Button type="submit">{w.app.search}</Button>
      </Form>
      <Results key={search.count} query={search.query} install={install} />
    </Dialog>
  );
}
