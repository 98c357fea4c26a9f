import type { Account, Catalog } from "@pi-workbench/agent-host/protocol";
import { TextField } from "@pi-workbench/ui-kit";
import { matcher, SettingRow, SettingsGroup } from "@pi-workbench/ui-kit/settings";
import { type ReactElement, useEffect, useState } from "react";
import { client, useHost, warmUp } from "../connection/host.ts";
import { Panel, Problems, SignInDialog, WorkButton } from "./parts.tsx";
import { words } from "./words.ts";

function AccountRow({ id, name, methods, usable, source, detail, fromExtension }: Account): ReactElement {
  const w = words();
  return (
    <SettingRow
      label={name}
      tags={[fromExtension && w.fromExtension, source !== null && !usable && w.notWorking]}
      hint={source ? [w.sources[source], detail].filter(Boolean).join(": ") : methods.length === 0 && w.noWayIn}
    >
      {methods.map((method) => (
        <WorkButton key={method} work={() => client.call("jobs.start", { kind: "signIn", subject: id, method })}>
          {method === "oauth" ? w.signIn : source === "api_key" ? w.changeKey : w.addKey}
        </WorkButton>
      ))}
      {(source === "oauth" || source === "api_key") && (
        <WorkButton work={() => client.call("models.signOut", { provider: id })}>{w.signOut}</WorkButton>
      )}
    </SettingRow>
  );
}

function Accounts({ accounts, diagnostics }: Catalog): ReactElement {
  const w = words();
  const [query, setQuery] = useState("");
  const matches = matcher(query);
  const found = accounts
    .filter(({ id, name }) => matches(`${id} ${name}`))
    .toSorted((a, b) => a.name.localeCompare(b.name));
  const rows = (connected: boolean): ReactElement[] =>
    found
      .filter(({ source }) => (source !== null) === connected)
      .map((account) => <AccountRow key={account.id} {...account} />);
  return (
    <>
      <Problems of={diagnostics} />
      <TextField type="search" label={w.findProvider} value={query} onChange={setQuery} />
      <SettingsGroup title={w.connected} description={w.keysStay} empty={query ? w.noMatch : w.noAccounts}>
        {rows(true)}
      </SettingsGroup>
      <SettingsGroup title={w.otherProviders} empty={w.noMatch}>
        {rows(false)}
      </SettingsGroup>
      <SignInDialog nameOf={(provider) => accounts.find(({ id }) => id === provider)?.name ?? provider} />
    </>
  );
}

export function Section(): ReactElement {
  useEffect(warmUp, []);
  return <Panel state={useHost(({ catalog }) => catalog)}>{(catalog) => <Accounts {...catalog} />}</Panel>;
}
