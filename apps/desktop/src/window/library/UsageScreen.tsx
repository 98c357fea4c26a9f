import { Banner, EmptyState, Segmented, StatusMark, UsageCharts } from "@pi-workbench/ui-kit";
import { ChartColumn } from "lucide-react";
import { type ReactElement, useState } from "react";
import { currentMachine } from "../connection/host.ts";
import { HERE } from "../connection/names.ts";
import { useCall } from "../connection/use-call.ts";
import { words } from "../language/words.ts";
import { useMachines } from "../machines/machines.ts";
import { words as machineWords } from "../machines/words.ts";
import { navigate } from "../shell/navigation.ts";
import { Screen } from "../shell/Screen.tsx";
import {
  INDEX_WAIT_MS,
  IndexingNotice,
  type Scope,
  ScopeFilters,
  Select,
  scopeParams,
  useIndexRevision,
} from "./filters.tsx";

export function UsageScreen(): ReactElement {
  const w = words();
  const [scope, setScope] = useState<Scope>({ project: "", days: 0 });
  const machines = useMachines((state) => state.machines);
  const [chosen, setChosen] = useState<"cost" | "tokens">();
  const asked = { ...scopeParams(scope), waitMs: INDEX_WAIT_MS };
  const { value: report, error } = useCall("sessions.usage", asked, useIndexRevision());
  // Local models cost nothing, and a chart of zeros says nothing.
  const measure = chosen ?? (report?.total.cost === 0 ? "tokens" : "cost");
  return (
    <Screen title={w.usage} busy={!report && !error}>
      <div className="app-page" data-wide tabIndex={0}>
        <div className="app-filters">
          {machines.length > 0 && (
            <Select
              label={machineWords().machine}
              value={currentMachine()}
              options={[
                [HERE, machineWords().thisMachine],
                ...machines.map(({ id, name }): [string, string] => [id, name]),
              ]}
              onChange={(machine) => navigate({ view: "usage", machine })}
            />
          )}
          <ScopeFilters scope={scope} onChange={(changes) => setScope({ ...scope, ...changes })} />
          <Segmented
            label={w.measure}
            value={measure}
            choices={[
              { value: "cost", name: w.cost },
              { value: "tokens", name: w.tokens },
            ]}
            onChange={setChosen}
          />
          {!report && !error && <StatusMark status="running" />}
        </div>
        <IndexingNotice />
        {error && <Banner level="error">{error}</Banner>}
        {report &&
          (report.total.calls > 0 ? (
            <UsageCharts report={report} measure={measure} />
          ) : (
            <EmptyState icon={<ChartColumn />} title={w.noUsage} description={w.noUsageText} />
          ))}
      </div>
    </Screen>
  );
}
