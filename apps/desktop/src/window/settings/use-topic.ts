import type { ParamsOf, StateOf, TopicName } from "@pi-workbench/agent-host/protocol";
import { useEffect, useState } from "react";
import type { AppTable } from "../../shared/app-table.ts";
import { client } from "../connection/host.ts";
import { attempt } from "../shell/overlays.tsx";

/** A topic's state while the component is on screen. Undefined until the first snapshot for these parameters. */
export function useTopic<Name extends TopicName<AppTable>>(
  name: Name,
  params: ParamsOf<AppTable[Name]>,
): StateOf<AppTable[Name]> | undefined {
  const json = JSON.stringify(params);
  const [latest, setLatest] = useState<{ json: string; state: StateOf<AppTable[Name]> }>();
  useEffect(
    () =>
      client.subscribe(name, JSON.parse(json), {
        next: (state) => setLatest({ json, state }),
        // A banner already says that a machine is offline.
        error: (error) => error.code === "disconnected" || attempt(Promise.reject(error)),
      }),
    [name, json],
  );
  return latest?.json === json ? latest.state : undefined;
}
