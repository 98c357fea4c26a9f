import { Tabs } from "@base-ui/react/tabs";
import { KeyRound, Play, Server } from "lucide-react";
import { type ReactElement, useState } from "react";
import { ActionForm, type ActionFormProps, TextField } from "../foundation/Form.tsx";
import { useLabels } from "../foundation/KitProvider.tsx";

export interface ModelSetupProps {
  providers: { id: string; name: string }[];
  initialProvider?: string;
  /** A rejection of any callback is shown in its form. */
  onSaveKey(provider: string, key: string): unknown;
  onAddServer(url: string): unknown;
  onStartDemo?(): unknown;
}

function Panel({ value, ...form }: ActionFormProps & { value: string }): ReactElement {
  return (
    <Tabs.Panel value={value} tabIndex={-1}>
      <ActionForm {...form} />
    </Tabs.Panel>
  );
}

/** The three ways to a first model: a key, a local server, or the demo. */
export function ModelSetup({
  providers,
  initialProvider = "anthropic",
  onSaveKey,
  onAddServer,
  onStartDemo,
}: ModelSetupProps): ReactElement {
  const labels = useLabels();
  const [chosen, setChosen] = useState(initialProvider);
  const [key, setKey] = useState("");
  const [url, setUrl] = useState("");
  const provider = (providers.find(({ id }) => id === chosen) ?? providers[0])?.id ?? "";
  return (
    <Tabs.Root className="pw-setup" defaultValue="key">
      <Tabs.List className="pw-tabs" activateOnFocus>
        <Tabs.Tab value="key">
          <KeyRound />
          {labels.setupKey}
        </Tabs.Tab>
        <Tabs.Tab value="server">
          <Server />
          {labels.setupServer}
        </Tabs.Tab>
        {onStartDemo && (
          <Tabs.Tab value="demo">
            <Play />
            {labels.setupDemo}
          </Tabs.Tab>
        )}
      </Tabs.List>
      <Panel
        value="key"
        submitLabel={labels.setupSaveKey}
        complete={/\S/.test(key)}
        onSubmit={() => onSaveKey(provider, key)}
      >
        <label className="pw-field">
          {labels.setupProvider}
          <select className="pw-input" value={provider} onChange={(event) => setChosen(event.target.value)}>
            {providers.map(({ id, name }) => (
              <option key={id} value={id}>
                {name}
              </option>
            ))}
          </select>
        </label>
        <TextField type="password" label={labels.setupKey} hint={labels.setupKeyHint} value={key} onChange={setKey} />
      </Panel>
      <Panel
        value="server"
        submitLabel={labels.setupConnect}
        complete={/\S/.test(url)}
        onSubmit={() => onAddServer(url)}
      >
        <TextField
          label={labels.setupServerUrl}
          hint={labels.setupServerHint}
          placeholder="http://localhost:11434"
          value={url}
          onChange={setUrl}
        />
      </Panel>
      {onStartDemo && (
        <Panel value="demo" submitLabel={labels.setupStartDemo} complete onSubmit={onStartDemo}>
          <p>{labels.setupDemoHint}</p>
        </Panel>
      )}
    </Tabs.Root>
  );
}
