import type { AuthEvent, AuthInteraction, AuthType } from "@earendil-works/pi-ai";
import type { ModelRuntime } from "@earendil-works/pi-coding-agent";
import { ProtocolError } from "../../protocol/errors.ts";
import type { Account } from "../../protocol/models.ts";
import type { JobNote } from "../../protocol/setup.ts";
import { readJson } from "../../storage/read-json.ts";
import { pathIn, type SetupContext, withServices } from "../setup/context.ts";
import type { JobFeed } from "../setup/job-feed.ts";

const SOURCES = {
  runtime: "option",
  environment: "environment",
  fallback: "extension",
  models_json_key: "models.json",
  models_json_command: "command",
} as const;

export async function listAccounts(runtime: ModelRuntime): Promise<Account[]> {
  // An unreadable auth.json is among the catalog's diagnostics.
  const stored = await runtime.listCredentials().catch(() => []);
  const registered = new Set(runtime.getRegisteredProviderIds());
  return runtime.getProviders().map(({ id, name, auth }): Account => {
    const { configured, source, label } = runtime.getProviderAuthStatus(id);
    const storedType = stored.find(({ providerId }) => providerId === id)?.type ?? null;
    return {
      id,
      name,
      methods: [...(auth.oauth ? ["oauth" as const] : []), ...(auth.apiKey?.login ? ["api_key" as const] : [])],
      usable: configured,
      source: source && source !== "stored" ? SOURCES[source] : storedType,
      detail: label,
      fromExtension: registered.has(id),
    };
  });
}

function refuseIfMalformed(context: SetupContext): void {
  const { problem } = readJson(pathIn(context, "user", "auth.json"));
  if (problem) throw new ProtocolError("damaged", problem);
}

function logIn(context: SetupContext, provider: string, method: AuthType, interaction: AuthInteraction): Promise<void> {
  refuseIfMalformed(context);
  return withServices(context, async ({ modelRuntime, settingsManager }) => {
    const { signal } = context;
    const getDeviceId = (): string => settingsManager.getOrCreateDeviceId();
    await modelRuntime.login(provider, method, { ...interaction, signal }, { getDeviceId });
    await settingsManager.flush();
    // Some providers list their models only to an account. If that fails, pi asks again when one is needed.
    await modelRuntime.refresh({
      providers: [provider],
      signal: AbortSignal.any([signal, AbortSignal.timeout(15_000)]),
    });
  });
}

export function saveKey(context: SetupContext, { provider, key }: { provider: string; key: string }): Promise<void> {
  return logIn(context, provider, "api_key", {
    notify() {},
    async prompt({ type, message }) {
      if (type === "secret") return key;
      const text = `${provider} needs more than a key ("${message}"). Set it up under Settings, Accounts.`;
      throw new ProtocolError("failed", text);
    },
  });
}

function notesOf(event: AuthEvent): JobNote[] {
  if (event.type === "auth_url") return [{ text: event.instructions, url: event.url }];
  if (event.type === "device_code") return [{ url: event.verificationUri, code: event.userCode }];
  const links = event.type === "info" ? (event.links ?? []) : [];
  return [{ text: event.message }, ...links.map(({ url, label }) => ({ text: label, url }))];
}

export function signIn(context: SetupContext, provider: string, method: AuthType, job: JobFeed): Promise<void> {
  return logIn(context, provider, method, {
    notify(event) {
      for (const note of notesOf(event)) job.note(note);
    },
    async prompt({ signal = context.signal, ...prompt }) {
      const rest = prompt.type === "select" ? { options: prompt.options } : { placeholder: prompt.placeholder };
      const question = { message: prompt.message, secret: prompt.type === "secret", ...rest };
      return (await job.ask(question, AbortSignal.any([signal, context.signal]))).trim();
    },
  });
}

export function signOut(context: SetupContext, { provider }: { provider: string }): Promise<void> {
  refuseIfMalformed(context);
  return withServices(context, ({ modelRuntime }) => modelRuntime.logout(provider));
}
