import { SessionStats } from "@pi-workbench/ui-kit";
import type { ReactElement } from "react";
import { useStore } from "zustand";
import { useCall } from "../connection/use-call.ts";
import { type SessionModel, useLastEntryAt } from "../session/session-model.ts";
import { useModels } from "./models.ts";

export function Stats({ model }: { model: SessionModel }): ReactElement {
  const { session } = model;
  const lastAt = useLastEntryAt(model);
  // After the outline, which reads the same file and which the reader needs first.
  const outlined = useStore(model.store, ({ history }) => history !== undefined);
  const { value: stats } = useCall("session.stats", outlined ? { session } : undefined, lastAt);
  const { value: branch } = useCall("project.branch", { session }, lastAt);
  const { info } = useModels(model);
  return <SessionStats {...stats} branch={branch} contextWindow={info?.contextWindow ?? stats?.contextWindow} />;
}
