import { ProtocolError } from "../../protocol/errors.ts";
import { type Endpoint, MASK, type PiSettings, piSettings, type Stored } from "../../protocol/setup.ts";
import { editJson, section } from "../../storage/edit-json.ts";
import { objectIn, readJson, validFields } from "../../storage/read-json.ts";
import { maskSecrets } from "../../storage/secrets.ts";

export function readPiSettings(path: string): Stored<PiSettings> {
  const { json, problem } = readJson(path);
  const values = validFields(piSettings, json);
  return { values: { ...values, httpProxy: values.httpProxy && maskSecrets(values.httpProxy) }, problem };
}

export function setPiSetting(path: string, name: keyof PiSettings, value: unknown): Promise<void> {
  if (String(value).includes(MASK))
    throw new ProtocolError("bad_request", `Type the user name and password again, in place of ${MASK}.`);
  const { data, error } = piSettings.shape[name].safeParse(value ?? undefined);
  if (error) throw new ProtocolError("bad_request", error.issues.map(({ message }) => message).join(" "));
  const keys = name.split(".");
  const last = keys.pop() ?? name;
  return editJson(path, (json) => {
    keys.reduce(section, json)[last] = data;
  });
}

export function readEndpoints(path: string): Stored<Endpoint[]> {
  const { json, problem } = readJson(path);
  const values = Object.entries(objectIn(json?.providers)).flatMap(([provider, entry]): Endpoint[] => {
    const { baseUrl, api, models } = objectIn(entry);
    if (typeof baseUrl !== "string") return [];
    const ids = Array.isArray(models) ? models.map((model) => String(objectIn(model).id)) : [];
    return [{ provider, url: maskSecrets(baseUrl), api: typeof api === "string" ? api : undefined, models: ids }];
  });
  return { values, problem };
}
