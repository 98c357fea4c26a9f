import type { RunInfo, SubagentInfo } from "@pi-workbench/capabilities/types";
import { Button, EmptyState } from "@pi-workbench/ui-kit";
import { AgentList, type AgentRow } from "@pi-workbench/ui-kit/agents";
import { Users } from "lucide-react";
import type { ReactElement } from "react";
import type { TabProps } from "../panel/tabs.tsx";
import { showSavedWorkflows } from "./commands.tsx";
import { openAgents, useOpened } from "./opened.ts";
import { RunView } from "./RunView.tsx";
import { SubagentView } from "./SubagentView.tsx";
import { markOf, useAsking, useRuns, useSubagents, withAsking } from "./state.ts";
import { words } from "./words.ts";

function runRow({ id, title, status, finished, calls, cost }: RunInfo): AgentRow {
  const w = words();
  return {
    key: id,
    group: w.workflows,
    name: title,
    status: markOf(status),
    detail: `${w.statuses[status]} · ${w.finishedOf(finished, calls)}`,
    cost,
  };
}

function subagentRow({ id, name, side, role, activity, cost, ...info }: SubagentInfo, asking: string[]): AgentRow {
  const w = words();
  const status = withAsking(info.status, name, asking);
  const detail = (status === "running" && activity) || [w.statuses[status], role].filter(Boolean).join(" · ");
  return { key: id, group: side ? w.sideQuestions : w.subagents, name, status: markOf(status), detail, cost };
}

export default function AgentsTab({ model }: TabProps): ReactElement {
  const w = words();
  const opened = useOpened((all) => all[model.session]);
  const [runs, subagents, asking] = [useRuns(model), useSubagents(model), useAsking(model)];
  const run = runs.find(({ id }) => id === opened?.run);
  const subagent = subagents.find(({ id }) => id === opened?.subagent);
  if (run) return <RunView key={run.id} model={model} run={run} call={opened?.call} />;
  if (subagent) return <SubagentView key={subagent.id} model={model} info={subagent} />;

  const delegatedFirst = subagents.toSorted((a, b) => Number(Boolean(a.side)) - Number(Boolean(b.side)));
  const rows = [...runs.map(runRow), ...delegatedFirst.map((info) => subagentRow(info, asking))];
  if (rows.length > 0)
    return (
      <AgentList
        rows={rows}
        onOpen={(key) => openAgents(model, runs.some(({ id }) => id === key) ? { run: key } : { subagent: key })}
      />
    );
  return (
    <EmptyState icon={<Users />} title={w.noAgents} description={w.noAgentsHint}>
      <Button onClick={() => showSavedWorkflows(model)}>{w.runSaved}</Button>
    </EmptyState>
  );
}
