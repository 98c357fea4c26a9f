import { validateToolArguments } from "@earendil-works/pi-ai";
import type { TSchema } from "typebox";
import { MAX_RESULT_BYTES, messageOf } from "../frame/text.ts";
import { type Tool, tool } from "../frame/tool.ts";

export const STRUCTURED_OUTPUT = "structured_output";
const TYPES = ["object", "array", "string", "number", "integer", "boolean", "null"];

type Schema = Record<string, unknown>;

/** A tool's arguments are always an object, so any other value goes in one. */
const parametersFor = (schema: Schema): TSchema =>
  schema.type === "object"
    ? schema
    : { type: "object", properties: { value: schema }, required: ["value"], $defs: schema.$defs ?? {} };

export function checkSchema(schema: Schema): void {
  const problem = (cause: string): Error => new Error(`The output schema is not valid JSON Schema: ${cause}`);
  if (![schema.type].flat().every((type) => TYPES.includes(type as string)))
    throw problem(`its "type" must be one of ${TYPES.join(", ")}.`);
  const name = STRUCTURED_OUTPUT;
  try {
    validateToolArguments(
      { name, description: "", parameters: parametersFor(schema) },
      { type: "toolCall", id: "", name, arguments: {} },
    );
  } catch (error) {
    // That the empty value fails shows that the schema compiled.
    if (!messageOf(error).startsWith("Validation failed")) throw problem(messageOf(error));
  }
}

/** pi checks the arguments against the schema, and tells the child what to correct. */
export function structuredOutput(schema: Schema, submit: (data: unknown) => void): Tool {
  return tool({
    name: STRUCTURED_OUTPUT,
    label: "Structured output",
    description: "Submit your result. This ends your task.",
    promptGuidelines: [`End by calling ${STRUCTURED_OUTPUT}, by itself. Nothing else that you write goes back.`],
    parameters: parametersFor(schema),
    effect: "none",
    run(input) {
      if (Buffer.byteLength(JSON.stringify(input)) > MAX_RESULT_BYTES)
        throw new Error("The result is over 50 KiB. Shorten it.");
      submit(schema.type === "object" ? input : Object(input).value);
      return { text: "Submitted.", terminate: true };
    },
  });
}
