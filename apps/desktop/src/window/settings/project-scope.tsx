import { Banner } from "@pi-workbench/ui-kit";
import { SelectField } from "@pi-workbench/ui-kit/settings";
import type { ReactElement, ReactNode } from "react";
import { create } from "zustand";
import { client, useHost } from "../connection/host.ts";
import { showToast } from "../shell/overlays.tsx";
import { WorkButton } from "./parts.tsx";
import { words } from "./words.ts";

export interface Place {
  /** Undefined for what applies to every project. */
  cwd: string | undefined;
}

export const usePlace = create<Place>(() => ({ cwd: undefined }));
useHost.subscribe(({ machine }, before) => machine !== before.machine && usePlace.setState({ cwd: undefined }));

async function reloadSessions(): Promise<void> {
  const { reloaded, stillWorking } = await client.call("sessions.reload", {});
  showToast({ level: "info", message: words().reloaded(reloaded, stillWorking) });
}

/** Which project a section is about, and how its changes reach running sessions. */
export function ScopeBar(): ReactElement {
  const w = words();
  const { cwd = "" } = usePlace();
  const { sessions, unsaved } = useHost(({ list }) => list);
  const folders = [...unsaved, ...sessions].flatMap((session) => (session.cwd ? [[session.cwd, session.cwd]] : []));
  return (
    <div className="app-settings-bar">
      <SelectField
        label={w.appliesTo}
        value={cwd}
        names={{ "": w.everyProject, ...Object.fromEntries(folders) }}
        onChange={(folder) => usePlace.setState({ cwd: folder || undefined })}
      />
      <WorkButton title={w.reloadHint} work={reloadSessions}>
        {w.reloadSessions}
      </WorkButton>
    </div>
  );
}

export function Untrusted({ trusted }: { trusted: boolean }): ReactNode {
  const w = words();
  const { cwd } = usePlace();
  if (trusted || !cwd) return null;
  return (
    <Banner
      level="warning"
      action={<WorkButton work={() => client.call("trust.grant", { folder: cwd })}>{w.trustProject}</WorkButton>}
    >
      {w.untrusted}
    </Banner>
  );
}
