import { type CallInfo, isUnderWay, type RunInfo } from "@pi-workbench/capabilities/types";
import { Banner, CodeBlock, IconButton, Markdown, Segmented, TextDialog } from "@pi-workbench/ui-kit";
import { AgentList, WorkflowGraph } from "@pi-workbench/ui-kit/agents";
import { CircleStop, Play, Save } from "lucide-react";
import { memo, type ReactElement, useDeferredValue, useEffect, useMemo, useState } from "react";
import { act, useIsLive, usePublishedKey } from "../capabilities/published.ts";
import type { SessionModel } from "../session/session-model.ts";
import { attempt, closeDialog, showDialog } from "../shell/overlays.tsx";
import { AgentHeader } from "./AgentHeader.tsx";
import { ChildWork } from "./ChildWork.tsx";
import { openAgents } from "./opened.ts";
import { type AgentStatus, markOf, useAsking, usePrefixed, withAsking } from "./state.ts";
import { useAnswer } from "./use-answer.ts";
import { words } from "./words.ts";

interface RunProps {
  model: SessionModel;
  run: RunInfo;
}

type ShownCall = Omit<CallInfo, "status"> & { status: AgentStatus };

const PARTS = ["calls", "log", "script", "result"] as const;

function useCalls({ model, run: { id, status, calls: count } }: RunProps): ShownCall[] {
  const pages = usePrefixed<CallInfo[]>(model, `calls:${id}:`);
  const asking = useAsking(model);
  const isLive = useIsLive(model);
  // What was last published before a crash may be behind the ledger.
  const needsReading =
    status !== "running" && ((count > 0 && pages.length === 0) || (status === "interrupted" && !isLive));
  useEffect(() => {
    if (needsReading) attempt(act(model, "workflows", "show", { id }));
  }, [model, id, needsReading]);
  return useMemo(() => {
    const shown = (call: CallInfo): AgentStatus =>
      status !== "running" && isUnderWay(call.status) ? "uncertain" : withAsking(call.status, call.label, asking);
    return pages
      .flat()
      .map((call) => ({ ...call, status: shown(call) }))
      .sort((a, b) => a.index - b.index);
  }, [pages, status, asking]);
}

const Calls = memo(function Calls({
  model,
  id,
  calls,
}: {
  model: SessionModel;
  id: string;
  calls: ShownCall[];
}): ReactElement {
  const w = words();
  const onOpen = (call: number): void => openAgents(model, { run: id, call });
  const nodes = useMemo(() => calls.map((call) => ({ ...call, status: markOf(call.status) })), [calls]);
  const phases = [...new Set(calls.map(({ phase }) => phase))];
  const rows = calls
    .toSorted((a, b) => phases.indexOf(a.phase) - phases.indexOf(b.phase))
    .map(({ index, phase, label, status, activity, worktree, cost }) => ({
      key: String(index),
      group: phase || w.calls,
      name: label,
      status: markOf(status),
      detail:
        (status === "running" && activity) ||
        [w.statuses[status], worktree?.kept && worktree.branch].filter(Boolean).join(" · "),
      cost,
    }));
  return (
    <>
      <WorkflowGraph label={w.graph(calls.length)} nodes={nodes} onOpen={onOpen} />
      <AgentList rows={rows} onOpen={(key) => onOpen(Number(key))} />
    </>
  );
});

function Stored({ model, run, part }: RunProps & { part: "script" | "result" }): ReactElement {
  const { value, error } = useAnswer<{ script: string; result?: string }>(model, "details", run.id, run.status);
  const text = value?.[part];
  if (error) return <Banner level="error">{error}</Banner>;
  if (!text) return <p className="pw-hint">{value ? words().nothingHere : words().loading}</p>;
  return part === "script" ? (
    <CodeBlock code={text} language="js" />
  ) : /^[[{]\n/.test(text) ? (
    <CodeBlock code={text} language="json" />
  ) : (
    <Markdown text={text} />
  );
}

export function RunView({ model, run, call: index }: RunProps & { call: number | undefined }): ReactElement {
  const w = words();
  const { id, title, status, reason } = run;
  const [part, setPart] = useState<(typeof PARTS)[number]>("calls");
  const calls = useCalls({ model, run });
  // Typing comes before drawing a thousand calls.
  const drawn = useDeferredValue(calls);
  const log = usePublishedKey<string>(model, "workflows", `log:${id}`);
  const call = calls.find((call) => call.index === index);
  if (call)
    return (
      <>
        <AgentHeader
          name={call.label}
          status={call.status}
          spent={call}
          facts={[call.phase, call.role]}
          onBack={() => openAgents(model, { run: id })}
        />
        <ChildWork
          model={model}
          child={call.status === "uncertain" ? { ...call, error: w.uncertainHint } : call}
          isWorking={call.status === "waiting" || isUnderWay(call.status)}
        />
      </>
    );

  const resume = async (): Promise<void> =>
    openAgents(model, { run: await act<string>(model, "workflows", "resume", { id }) });
  const save = (): void =>
    showDialog(
      <TextDialog
        title={w.saveRun}
        description={w.saveHint}
        initialText=""
        submitLabel={w.save}
        onSubmit={(name) => act(model, "workflows", "save", { id, name })}
        onClose={closeDialog}
      />,
    );
  const facts = [w.finishedOf(run.finished, run.calls), run.replayed > 0 && w.replayedCount(run.replayed)];
  return (
    <>
      <AgentHeader name={title} status={status} spent={run} facts={facts} onBack={() => openAgents(model)}>
        <IconButton label={w.saveRun} onClick={save}>
          <Save />
        </IconButton>
        {status === "running" ? (
          <IconButton label={w.stopRun} onClick={() => attempt(act(model, "workflows", "stop", { id }))}>
            <CircleStop />
          </IconButton>
        ) : (
          // It takes the place of Stop, so the second half of a double click must not land on it.
          <IconButton label={w.resumeRun} onClick={({ detail }) => detail <= 1 && attempt(resume())}>
            <Play />
          </IconButton>
        )}
      </AgentHeader>
      <div className="app-agent-notes">
        {status === "failed" && <Banner level="error">{reason}</Banner>}
        <Segmented
          label={w.views}
          value={part}
          choices={PARTS.map((value) => ({ value, name: w[value] }))}
          onChange={setPart}
        />
      </div>
      {part === "calls" && calls.length > 0 ? (
        <Calls model={model} id={id} calls={drawn} />
      ) : (
        <div className="app-panel-body" tabIndex={0}>
          {part === "script" || part === "result" ? (
            <Stored model={model} run={run} part={part} />
          ) : part === "log" && log ? (
            <pre className="app-agent-log">{log}</pre>
          ) : (
            <p className="pw-hint">{part === "calls" && run.calls > 0 ? w.loading : w.nothingHere}</p>
          )}
        </div>
      )}
    </>
  );
}
