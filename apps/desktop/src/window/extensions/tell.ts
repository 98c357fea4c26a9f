import type { ExtensionAction, ExtensionActionResult } from "@pi-workbench/agent-host/protocol";
import { useEffect, useState } from "react";
import { client, useHost } from "../connection/host.ts";
import { type SessionModel, useSession } from "../session/session-model.ts";

const LINE_HEIGHT = 18;

/** Resolves to null on failure: a lost connection and a crashed engine are already on the screen. */
export function tell(session: string, action: ExtensionAction): Promise<ExtensionActionResult> {
  return client.call("session.extension", { session, action }).catch(() => null);
}

/** Null while no extensions can be reached. When it changes, they must be told and asked again. */
export function useGeneration(model: SessionModel): string | null {
  const connected = useHost(({ status }) => status.state === "open");
  const generation = useSession(model, ({ extensionUi }) => extensionUi.generation);
  return connected ? generation : null;
}

/** Returns an `onColumns` that tells a screen, or else the widgets, how much room there is. */
export function useResize(session: string, screen?: string): (columns: number) => void {
  const connected = useHost(({ status }) => status.state === "open");
  const [columns, setColumns] = useState(0);
  useEffect(() => {
    if (!connected || columns === 0) return;
    const rows = Math.ceil(innerHeight / 2 / LINE_HEIGHT);
    void tell(session, { type: "resize", screen, columns, rows });
  }, [session, screen, columns, connected]);
  return setColumns;
}
