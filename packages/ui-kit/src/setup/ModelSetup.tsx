import { Tabs } from "@base-ui/react/tabs";
import { KeyRound, Play, Server } from "lucide-react";
import { type ReactElement, type ReactNode, useState } from "react";
import { Banner } from "../foundation/Banner.tsx";
import { Button } from "../foundation/Button.tsx";
import { Form, TextField } from "../foundation/Form.tsx";
import { useLabels } from "../foundation/KitProvider.tsx";
import { StatusMark } from "../foundation/StatusMark.tsx";
import { useAction } from "../foundation/use-action.ts";

export interface ModelSetupProps {
  providers: { id: string; name: string }[];
  initialProvider?: string;
  /** A rejection of any callback is shown in its form. */
  onSaveKey(provider: string, key: string): unknown;
  onAddServer(url: string): unknown;
  onStartDemo?(): unknown;
}

interface PanelProps {
  value: string;
  submitLabel: string;
  complete: boolean;
  onSubmit(): unknown;
  children: ReactNode;
}

function Panel({ value, submitLabel, complete, onSubmit, children }: PanelProps): ReactElement {
  const { busy, error, run } = useAction();
  return (
    <Tabs.Panel value={value} tabIndex={-1}>
      <Form className="pw-setup-form" onSubmit={() => run(onSubmit)}>
        {children}
        {error && <Banner level="error">{error}</Banner>}
        <div className="pw-actions">
          {busy && <StatusMark status="running" />}
          <Button type="submit" variant="primary" disabled={busy || !complete}>
            {submitLabel}
          </Button>
        </div>
      </Form>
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
