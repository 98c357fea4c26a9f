import type * as z from "zod";

export interface Method<Schema extends z.ZodType = z.ZodType, Result = unknown> {
  kind: "method";
  params: Schema;
  /** Carries the type only. */
  result?: Result;
}

export interface Folding<State, Delta> {
  reduce(state: State, delta: Delta): State;
  /** One delta with the effect of both, if there is one. Keeps a fast stream small on the wire. */
  merge?(earlier: Delta, later: Delta): Delta | undefined;
}

export interface Topic<Schema extends z.ZodType = z.ZodType, State = unknown, Delta = unknown>
  extends Folding<State, Delta> {
  kind: "topic";
  params: Schema;
}

export type Table = Record<string, Method | Topic>;

export function returns<Result>(): Result | undefined {
  return undefined;
}

export function method<Schema extends z.ZodType, Result = void>(
  params: Schema,
  result?: Result,
): Method<Schema, Result> {
  return { kind: "method", params, result };
}

export function topic<Schema extends z.ZodType, State, Delta>(
  params: Schema,
  folding: Folding<State, Delta>,
): Topic<Schema, State, Delta> {
  return { kind: "topic", params, ...folding };
}

type NamesOf<T extends Table, Kind> = { [Name in keyof T]: T[Name]["kind"] extends Kind ? Name : never }[keyof T] &
  string;

export type MethodName<T extends Table> = NamesOf<T, "method">;
export type TopicName<T extends Table> = NamesOf<T, "topic">;
export type ParamsOf<Row extends Method | Topic> = z.input<Row["params"]>;
export type ResultOf<Row> = Row extends Method<z.ZodType, infer Result> ? Result : never;
export type StateOf<Row> = Row extends Topic<z.ZodType, infer State, infer _Delta> ? State : never;
export type DeltaOf<Row> = Row extends Topic<z.ZodType, infer _State, infer Delta> ? Delta : never;

export interface Source<State, Delta> {
  /** Returns the state now, and reports every later change until `signal` aborts. */
  attach(listener: (delta: Delta) => void, signal: AbortSignal): State;
}

type Handler<Row extends Method | Topic, Result> = (
  params: z.output<Row["params"]>,
  signal: AbortSignal,
) => Result | Promise<Result>;

export type Handlers<T extends Table> = {
  [Name in keyof T]: T[Name] extends Topic
    ? Handler<T[Name], Source<StateOf<T[Name]>, DeltaOf<T[Name]>>>
    : Handler<T[Name], ResultOf<T[Name]>>;
};
