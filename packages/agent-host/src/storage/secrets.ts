import { join } from "node:path";
import { MASK } from "../protocol/setup.ts";
import { isObject, parseJson, readJson } from "./read-json.ts";

export const SECRET_NAME = /key|token|secret|passw|credential|authorization|cookie|^(access|refresh)$/i;
const HOLDS_SECRETS = /^(env|headers)$/;
/** Anything shorter is a word such as "none" or "true", and hiding it would garble the text. */
const SHORTEST_SECRET = 8;
const FILES = ["auth.json", "mcp-auth.json", "models.json", "mcp.json"];

const SHAPES = [
  // JSON.parse quotes the text around a mistake.
  /Unexpected token.{1,80}?(?= is not valid JSON)/gs,
  /(?<=:\/\/)[^\s/]{1,500}(?=@)/g,
  /(?<=\b(?:Bearer|Basic) )[\w.~+/=-]{8,}/g,
  /(?<=(?:key|token|secret|password)"?(?:=|": ?"))[^\s&"$][^\s&"]*/gi,
  /\b(?:sk|gsk|xai|hf|npm|gh[opsu]|github_pat|glpat|xox[abp])[-_][\w-]{16,}/g,
];

/** Hides what looks like a secret, and each of `known`. */
export function maskSecrets(text: string, known: string[] = []): string {
  return [...known, ...SHAPES].reduce<string>((masked, secret) => masked.replaceAll(secret, MASK), text);
}

/** A command's argument that follows one such as `--api-key`. */
export const followsSecretFlag = (args: unknown[], index: number): boolean =>
  /^-[^=]*$/.test(String(args[index - 1])) && SECRET_NAME.test(String(args[index - 1]));

function secretsIn(value: unknown, isSecret = false): string[] {
  if (typeof value === "string") return isSecret ? [value, value.replace(/^(Bearer|Basic) /, "")] : [];
  if (Array.isArray(value)) return value.flatMap((item, index) => secretsIn(item, followsSecretFlag(value, index)));
  if (!isObject(value)) return [];
  return Object.entries(value).flatMap(([name, inner]) =>
    secretsIn(inner, isSecret || HOLDS_SECRETS.test(name) || (typeof inner === "string" && SECRET_NAME.test(name))),
  );
}

/** Those in pi's files, even malformed ones, and in the environment. Longest first, since one may contain another. */
export function knownSecrets(agentDir: string, env: NodeJS.ProcessEnv, cwd?: string): string[] {
  const paths = [...FILES.map((name) => join(agentDir, name)), ...(cwd ? [join(cwd, ".pi", "mcp.json")] : [])];
  const found = [{ ...env }, ...paths.map((path) => parseJson(readJson(path).text).value)].flatMap((json) =>
    secretsIn(json),
  );
  return [...new Set(found)].filter(({ length }) => length >= SHORTEST_SECRET).sort((a, b) => b.length - a.length);
}
