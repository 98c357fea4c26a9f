import { StatusLine } from "@pi-workbench/ui-kit";
import type { ReactElement } from "react";
import { type SessionModel, useSession } from "../session/session-model.ts";
import { labels } from "./labels.ts";

export function ExtensionStatus({ model }: { model: SessionModel }): ReactElement {
  const statuses = useSession(model, ({ extensionUi }) => extensionUi.statuses);
  return <StatusLine label={labels.status} statuses={statuses} />;
}
