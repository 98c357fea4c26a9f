import * as z from "zod";
import { messageOf, ProtocolError } from "../../protocol/errors.ts";
import { type EndpointModel, MASK } from "../../protocol/setup.ts";
import { editJson, section } from "../../storage/edit-json.ts";
import { type JsonObject, objectIn, readJson } from "../../storage/read-json.ts";
import { pathIn, type SetupContext, withServices } from "../setup/context.ts";
import { saveKey, signOut } from "./accounts.ts";

const ANSWER_WITHIN_MS = 5000;
const size = z.int().positive().optional().catch(undefined);
/** vLLM, gateways and llama.cpp each name the context size differently. An empty Ollama sends null. */
const modelList = z.object({
  data: z
    .array(
      z.object({
        id: z.string(),
        max_model_len: size,
        context_length: size,
        meta: z.object({ n_ctx: size }).nullish(),
      }),
    )
    .nullable(),
});

interface Address {
  url: string;
  key?: string | undefined;
  provider?: string | undefined;
}

interface Change extends Address {
  api?: string | undefined;
  models?: EndpointModel[] | undefined;
}

/** Accepts what people type: `localhost:11434`, with or without a scheme, `/v1` or an endpoint's name. */
function toBaseUrl(typed: string, api = "openai"): string {
  const url = URL.parse(typed.includes("://") ? typed : `http://${typed}`);
  if (!url || !/^https?:$/.test(url.protocol))
    throw new ProtocolError("bad_request", `"${typed}" is not an http or https URL.`);
  if (url.username || url.search)
    throw new ProtocolError(
      "bad_request",
      "Leave the user name and the query out of the URL. A key has its own field.",
    );
  const path = url.pathname.replace(/(\/chat\/completions|\/models)?\/?$/, "");
  return url.origin + (path || (api.startsWith("openai") ? "/v1" : ""));
}

const fileOf = (context: SetupContext): string => pathIn(context, "user", "models.json");
const editProviders = (context: SetupContext, change: (providers: JsonObject) => void): Promise<void> =>
  editJson(fileOf(context), (json) => change(section(json, "providers")), 0o600);

export function discoverModels(
  context: SetupContext,
  { url: typed, key, provider = "" }: Address,
): Promise<EndpointModel[]> {
  const baseUrl = toBaseUrl(typed);
  const url = `${baseUrl}/models`;
  return withServices(context, async ({ modelRuntime }) => {
    const stored = objectIn(objectIn(readJson(fileOf(context)).json?.providers)[provider]).baseUrl;
    // A stored key goes only to the server that it was stored for.
    const isSameServer = URL.parse(String(stored))?.origin === new URL(url).origin;
    const apiKey = key ?? (isSameServer ? (await modelRuntime.getAuth(provider))?.auth.apiKey : undefined);
    const headers: Record<string, string> = apiKey ? { authorization: `Bearer ${apiKey}` } : {};
    const response = await fetch(url, { headers, signal: AbortSignal.timeout(ANSWER_WITHIN_MS) }).catch(
      (error: Error) => {
        const why = messageOf(error.cause ?? error) || "connection refused";
        throw new Error(`Could not reach ${url}: ${why}. Is the server running?`);
      },
    );
    if (!response.ok) throw new Error(`${url} answered ${response.status} ${response.statusText}.`);
    const list = modelList.safeParse(await response.json().catch(() => undefined));
    if (!list.success) throw new Error(`${url} did not answer with an OpenAI-style list of models.`);
    if (!list.data.data?.length) throw new Error(`The server at ${baseUrl} has no models. Download or load one first.`);
    return list.data.data.map(({ id, max_model_len, context_length, meta }) => ({
      id,
      contextWindow: max_model_len ?? context_length ?? meta?.n_ctx,
    }));
  });
}

/** Models that the entry has already keep whatever the user wrote for them. */
function mergeModels(entry: JsonObject, models: EndpointModel[], dropped: string[] = []): void {
  const kept = (Array.isArray(entry.models) ? entry.models : []).filter(({ id }) => !dropped.includes(id));
  const ids = new Set(kept.map(({ id }) => id));
  const all = [...kept, ...models.filter(({ id }) => !ids.has(id) && ids.add(id))];
  if (entry.models || all.length > 0) entry.models = all;
}

export async function addEndpoint(context: SetupContext, change: Change): Promise<{ provider: string }> {
  const { api = "openai-completions", key } = change;
  const baseUrl = toBaseUrl(change.url, api);
  const { provider = `local-${new URL(baseUrl).host.replace(/\W+/g, "-")}` } = change;
  if (!/^[\p{L}\d][\p{L}\d._-]*$/u.test(provider))
    throw new ProtocolError("bad_request", "A name can have letters, digits, dots, dashes and underscores.");
  const models = change.models ?? (await discoverModels(context, change));
  const isKnown = await withServices(context, ({ modelRuntime }) => modelRuntime.getProvider(provider) !== undefined);
  await editProviders(context, (providers) => {
    // Taking a known provider's name would send its key and its prompts to this server.
    if ((isKnown || providers[provider]) && objectIn(providers[provider]).baseUrl !== baseUrl)
      throw new ProtocolError("conflict", `There is a provider named "${provider}" already. Choose another name.`);
    // pi offers a model only if its provider has a key. Local servers ignore it, and a stored one comes first.
    providers[provider] ??= { baseUrl, api, apiKey: "none" };
    mergeModels(section(providers, provider), models);
  });
  if (key) await saveKey(context, { provider, key });
  return { provider };
}

export async function changeEndpoint(
  context: SetupContext,
  { provider, url, api, key, models = [], dropped }: Change & { provider: string; dropped: string[] },
): Promise<void> {
  await editProviders(context, (providers) => {
    if (!providers[provider]) throw new ProtocolError("conflict", `"${provider}" was removed meanwhile.`);
    const entry = section(providers, provider);
    if (url !== entry.baseUrl && !url.includes(MASK)) entry.baseUrl = toBaseUrl(url, api);
    if (api) entry.api = api;
    mergeModels(entry, models, dropped);
  });
  if (key) await saveKey(context, { provider, key });
}

/** Its stored key goes too, unless the provider remains, as one of pi's own does. */
export async function removeEndpoint(context: SetupContext, { provider }: { provider: string }): Promise<void> {
  await editProviders(context, (providers) => delete providers[provider]);
  if (await withServices(context, ({ modelRuntime }) => !modelRuntime.getProvider(provider)))
    await signOut(context, { provider });
}
