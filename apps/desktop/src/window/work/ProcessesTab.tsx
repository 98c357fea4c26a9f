import type { LogTail, ProcessSummary } from "@pi-workbench/capabilities/types";
import { EmptyState } from "@pi-workbench/ui-kit";
import { ProcessList, ProcessLog } from "@pi-workbench/ui-kit/work";
import { Activity } from "lucide-react";
import { type ReactElement, useState } from "react";
import { act, useIsLive, usePublishedKey } from "../capabilities/published.ts";
import type { TabProps } from "../panel/tabs.tsx";
import { attempt } from "../shell/overlays.tsx";
import { words } from "./words.ts";

const NO_OUTPUT: LogTail = { text: "", cut: false };

function Log({ model, shown: { id, title, command } }: TabProps & { shown: ProcessSummary }): ReactElement {
  const live = useIsLive(model);
  return (
    <ProcessLog
      title={title}
      command={command}
      stdout={usePublishedKey(model, "background", `${id}.stdout`) ?? NO_OUTPUT}
      stderr={usePublishedKey(model, "background", `${id}.stderr`) ?? NO_OUTPUT}
      loadWhole={live ? (stream) => act(model, "background", "log", { id, stream }) : undefined}
    />
  );
}

export default function ProcessesTab({ model }: TabProps): ReactElement {
  const w = words();
  const live = useIsLive(model);
  const [chosen, setChosen] = useState<string>();
  const processes = (usePublishedKey<ProcessSummary[]>(model, "background", "list") ?? [])
    .map((each): ProcessSummary => (live || each.state !== "running" ? each : { ...each, state: "killed" }))
    .reverse();
  const shown = processes.find(({ id }) => id === chosen) ?? processes[0];
  if (!shown) return <EmptyState icon={<Activity />} title={w.noProcesses} description={w.noProcessesText} />;
  return (
    <>
      <ProcessList
        processes={processes}
        selected={shown.id}
        onSelect={setChosen}
        onStop={(id) => attempt(act(model, "background", "stop", { id }))}
      />
      <Log key={`${model.session} ${shown.id}`} model={model} shown={shown} />
    </>
  );
}
