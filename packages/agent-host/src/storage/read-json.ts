import { readFileSync } from "node:fs";
import { type ParseError, type ParseOptions, parse, printParseErrorCode } from "jsonc-parser";
import type * as z from "zod";
import { messageOf } from "../protocol/errors.ts";

export type JsonObject = Record<string, unknown>;

export interface JsonFile {
  /** With its BOM, if it has one. Empty if there is no file. */
  text: string;
  /** Undefined if the file is malformed. */
  json: JsonObject | undefined;
  problem?: string | undefined;
}

export const isObject = (value: unknown): value is JsonObject =>
  typeof value === "object" && value !== null && !Array.isArray(value);

export const objectIn = (value: unknown): JsonObject => (isObject(value) ? value : {});

/** The error never quotes the text, which may hold a key. */
export function parseJson(
  text: string,
  options: ParseOptions = { allowTrailingComma: true },
): { value: unknown; error?: string } {
  const errors: ParseError[] = [];
  const value: unknown = parse(text.replace(/^\uFEFF/, " ").trimEnd() || "{}", errors, options);
  const [first] = errors;
  if (!first) return { value };
  const what = printParseErrorCode(first.error)
    .replace(/\B[A-Z]/g, " $&")
    .toLowerCase();
  return { value, error: `line ${text.slice(0, first.offset).split("\n").length}: ${what}` };
}

/** Of pi's files only models.json may have comments. In the others they are kept, and reported. */
export function readJson(path: string, { comments = path.endsWith("models.json") } = {}): JsonFile {
  let text = "";
  try {
    text = readFileSync(path, "utf8");
  } catch (error) {
    if (Object(error).code !== "ENOENT") return { text, json: undefined, problem: `${path}: ${messageOf(error)}` };
  }
  const { value, error } = parseJson(text);
  if (error || !isObject(value))
    return {
      text,
      json: undefined,
      problem: `${path}, ${error ?? "line 1: an object is expected"}. It was left as it is.`,
    };
  const strictly = comments ? undefined : parseJson(text, { disallowComments: true }).error;
  const problem = strictly && `${path}, ${strictly}. pi ignores this file while it has comments or trailing commas.`;
  return { text, json: value, problem };
}

/** One mistyped value costs only itself. A dot in a field's name steps into an object. */
export function validFields<Schema extends z.ZodObject>(schema: Schema, json: JsonObject | undefined): z.infer<Schema> {
  const entries = Object.entries(schema.shape).map(([name, field]) => {
    const value = name.split(".").reduce<unknown>((parent, key) => objectIn(parent)[key], json);
    return [name, field.safeParse(value).data];
  });
  return Object.fromEntries(entries.filter(([, value]) => value !== undefined));
}
