import { isDeepStrictEqual } from "node:util";
import type { ChildRequest } from "../children/plan.ts";
import { Slots } from "../children/slots.ts";

/** One child that several calls share, one call at a time. */
export interface Operator {
  request: ChildRequest;
  turns: Slots;
  transcript?: string;
}

export class Operators {
  readonly #all = new Map<string, Operator>();

  /** Its first call settles what it is. Later ones may repeat those options, or leave them out. */
  for(name: string, request: ChildRequest): Operator {
    const operator = this.#all.get(name) ?? { request, turns: new Slots(() => 1) };
    this.#all.set(name, operator);
    for (const key of ["role", "model", "effort", "tools", "schema", "workingDir"] as const)
      if (request[key] !== undefined && !isDeepStrictEqual(request[key], operator.request[key]))
        throw new Error(`agent(): the operator "${name}" keeps the ${key} of its first call.`);
    return operator;
  }
}
