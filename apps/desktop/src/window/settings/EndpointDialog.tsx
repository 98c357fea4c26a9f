import type { Endpoint, EndpointModel } from "@pi-workbench/agent-host/protocol";
import { Button, FormDialog, TextField, useAction } from "@pi-workbench/ui-kit";
import { SelectField, TextAreaField } from "@pi-workbench/ui-kit/settings";
import { type ReactElement, useState } from "react";
import { client } from "../connection/host.ts";
import { closeDialog } from "../shell/overlays.tsx";
import { linesOf } from "./lines.ts";
import { Problems } from "./parts.tsx";
import { words } from "./words.ts";

const USUAL_PORTS = { Ollama: 11434, "LM Studio": 1234, "llama.cpp": 8080, vLLM: 8000 };
const APIS = {
  "openai-completions": "OpenAI Chat Completions",
  "openai-responses": "OpenAI Responses",
  "anthropic-messages": "Anthropic Messages",
  "google-generative-ai": "Google Generative AI",
};

export function EndpointDialog({ endpoint }: { endpoint?: Endpoint }): ReactElement {
  const w = words();
  const [name, setName] = useState(endpoint?.provider ?? "");
  const [url, setUrl] = useState(endpoint?.url ?? "");
  const [key, setKey] = useState("");
  const [api, setApi] = useState(endpoint?.api);
  const [ids, setIds] = useState(endpoint?.models.join("\n") ?? "");
  const [found, setFound] = useState<EndpointModel[]>([]);
  const finding = useAction();
  const address = { url, key: key.trim() || undefined, provider: name.trim() || undefined };

  async function discover(): Promise<void> {
    const listed = await client.call("models.discover", address);
    setFound(listed);
    setIds((typed) => [...new Set([...linesOf(typed), ...listed.map(({ id }) => id)])].join("\n"));
  }

  function save(): Promise<unknown> {
    const wanted = linesOf(ids);
    const models = wanted.map((id) => found.find((model) => model.id === id) ?? { id });
    if (!endpoint)
      return client.call("models.addServer", { ...address, api, models: models.length > 0 ? models : undefined });
    const dropped = endpoint.models.filter((id) => !wanted.includes(id));
    return client.call("models.changeServer", { ...address, provider: endpoint.provider, api, models, dropped });
  }

  return (
    <FormDialog title={endpoint?.provider ?? w.addEndpoint} submitLabel={w.save} onSubmit={save} onClose={closeDialog}>
      {!endpoint && (
        <div className="app-filters">
          {Object.entries(USUAL_PORTS).map(([server, port]) => (
            <Button key={server} onClick={() => setUrl(`http://localhost:${port}/v1`)}>
              {server}
            </Button>
          ))}
        </div>
      )}
      <TextField required label={w.url} value={url} onChange={setUrl} />
      {!endpoint && <TextField label={w.name} placeholder={w.optional} value={name} onChange={setName} />}
      <TextField
        type="password"
        label={w.apiKey}
        placeholder={endpoint ? w.unchanged : w.optional}
        value={key}
        onChange={setKey}
      />
      <SelectField label={w.api} value={api ?? "openai-completions"} names={APIS} onChange={setApi} />
      <TextAreaField label={w.modelIds} hint={w.modelIdsHint} value={ids} onChange={setIds} />
      <Button disabled={finding.busy || !url.trim()} onClick={() => finding.run(discover)}>
        {w.discover}
      </Button>
      <Problems of={[finding.error]} />
    </FormDialog>
  );
}
