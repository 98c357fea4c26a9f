import { mkdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import { applyEdits, modify, type ParseError, parse } from "jsonc-parser";
import writeFileAtomic from "write-file-atomic";
import * as z from "zod";
import { messageOf, ProtocolError } from "../../protocol/errors.ts";

const ANSWER_WITHIN_MS = 5000;
const modelList = z.object({ data: z.array(z.object({ id: z.string() })) });

/** Accepts what people type: `localhost:11434`, with or without a scheme, `/v1` or an endpoint's name. */
function toBaseUrl(typed: string): URL {
  const url = URL.parse(typed.includes("://") ? typed : `http://${typed}`);
  if (!url || !/^https?:$/.test(url.protocol))
    throw new ProtocolError("bad_request", `"${typed}" is not an http or https URL.`);
  return new URL(url.origin + (url.pathname.replace(/(\/chat\/completions|\/models)?\/?$/, "") || "/v1"));
}

async function discoverModels(baseUrl: URL): Promise<string[]> {
  const url = `${baseUrl}/models`;
  const response = await fetch(url, { signal: AbortSignal.timeout(ANSWER_WITHIN_MS) }).catch((error: Error) => {
    throw new Error(
      `Could not reach ${url}: ${messageOf(error.cause ?? error) || "connection refused"}. Is the server running?`,
    );
  });
  if (!response.ok) throw new Error(`${url} answered ${response.status} ${response.statusText}.`);
  const list = modelList.safeParse(await response.json().catch(() => undefined));
  if (!list.success) throw new Error(`${url} did not answer with an OpenAI-style list of models.`);
  if (list.data.data.length === 0)
    throw new Error(`The server at ${baseUrl} has no models. Download or load one first.`);
  return list.data.data.map(({ id }) => id);
}

/** Adds an OpenAI-compatible server's models to pi's models.json, keeping its comments and all it already has. */
export async function addLocalServer(agentDir: string, typedUrl: string): Promise<{ provider: string }> {
  const baseUrl = toBaseUrl(typedUrl);
  const ids = await discoverModels(baseUrl);
  const path = join(agentDir, "models.json");
  const bytes = await readFile(path).catch((error) => (error.code === "ENOENT" ? undefined : Promise.reject(error)));
  const text = new TextDecoder().decode(bytes).trim() || "{}";

  const errors: ParseError[] = [];
  const config = parse(text, errors, { allowTrailingComma: true });
  if (errors[0]) {
    const line = text.slice(0, errors[0].offset).split("\n").length;
    throw new Error(`${path} has a syntax error on line ${line}. It was left as it is.`);
  }
  const provider = `local-${baseUrl.host.replace(/\W+/g, "-")}`;
  const existing: { models?: { id: string }[] } | undefined = config?.providers?.[provider];
  const added = ids.filter((id) => !existing?.models?.some((model) => model.id === id)).map((id) => ({ id }));
  // pi offers a model only if its provider has a key. Local servers ignore it.
  const entry = { baseUrl: baseUrl.href, api: "openai-completions", apiKey: "none", models: added };
  const formattingOptions = { insertSpaces: true, tabSize: 2 };
  const set = (json: string, keys: (string | number)[], value: unknown): string =>
    applyEdits(json, modify(json, ["providers", provider, ...keys], value, { formattingOptions }));
  const edited = existing
    ? added.reduce((json, model) => set(json, ["models", -1], model), text)
    : set(text, [], entry);

  await mkdir(agentDir, { recursive: true });
  await writeFileAtomic(path, `${edited}\n`);
  return { provider };
}
