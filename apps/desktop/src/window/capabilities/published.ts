import { client } from "../connection/host.ts";
import { type SessionModel, useSession } from "../session/session-model.ts";

const NOTHING = {};

/** A capability's state, by key. Without an engine it is what was last published, so check `useIsLive`. */
export const usePublished = <State extends object>(model: SessionModel, channel: string): Partial<State> =>
  useSession(model, ({ published }) => (published[channel] ?? NOTHING) as Partial<State>);

/** One key, for a component that should not be drawn again when the others change. */
export const usePublishedKey = <Value>(model: SessionModel, channel: string, key: string): Value | undefined =>
  useSession(model, ({ published }) => published[channel]?.[key] as Value | undefined);

/** False once the engine has gone: whatever was published as running then no longer is. */
export const useIsLive = (model: SessionModel): boolean => useSession(model, ({ hasEngine }) => hasEngine);

/** Starts the session's engine if need be. */
export const act = <Result = unknown>(
  { session }: SessionModel,
  channel: string,
  action: string,
  input?: unknown,
): Promise<Result> => client.call("session.act", { session, channel, action, input }) as Promise<Result>;
