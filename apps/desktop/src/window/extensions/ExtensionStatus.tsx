import { StatusLine } from "@pi-workbench/ui-kit";
import type { ReactElement } from "react";
import { words } from "../language/words.ts";
import { type SessionModel, useSession } from "../session/session-model.ts";

export function ExtensionStatus({ model }: { model: SessionModel }): ReactElement {
  const statuses = useSession(model, ({ extensionUi }) => extensionUi.statuses);
  return <StatusLine label={words().extensions.status} statuses={statuses} />;
}
