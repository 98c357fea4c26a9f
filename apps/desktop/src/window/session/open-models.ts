import { currentSession } from "../shell/navigation.ts";
import { SessionModel } from "./session-model.ts";

/** Recent sessions stay subscribed, so that going back to one is instant and finds the reader's place. */
const KEPT = 8;

const models = new Map<string, SessionModel>();

export function modelFor(session: string): SessionModel {
  const model = models.get(session) ?? new SessionModel(session);
  models.delete(session);
  models.set(session, model);
  const oldest =
    models.size > KEPT ? [...models.values()].find((other) => other.session !== currentSession()) : undefined;
  oldest?.close();
  if (oldest) models.delete(oldest.session);
  return model;
}

/** The session on screen, once it has loaded. */
export function currentModel(): SessionModel | undefined {
  const model = models.get(currentSession() ?? "");
  return model?.state && !model.store.getState().error ? model : undefined;
}
