import { isUnderWay, type SubagentInfo } from "@pi-workbench/capabilities/types";
import { Banner, Button, IconButton, Markdown, StatusMark } from "@pi-workbench/ui-kit";
import { ScrollText, X } from "lucide-react";
import type { ReactElement } from "react";
import { act, useIsLive, usePublishedKey } from "../capabilities/published.ts";
import type { SessionModel } from "../session/session-model.ts";
import { attempt } from "../shell/overlays.tsx";
import { openAgents } from "./opened.ts";
import { markOf, useRuns, useSubagents } from "./state.ts";
import { words } from "./words.ts";

function SideAnswer({ model, info }: { model: SessionModel; info: SubagentInfo }): ReactElement {
  const w = words();
  const { id, name, status, error, side, transcript = "" } = info;
  const streamed = usePublishedKey<string>(model, "children", transcript);
  const text = side?.answer ?? streamed;
  return (
    <section className="app-side-answer" aria-label={name}>
      <div>
        <StatusMark status={markOf(status)} />
        <span className="pw-truncate">{name}</span>
        <IconButton label={w.transcript} onClick={() => openAgents(model, { subagent: id })}>
          <ScrollText />
        </IconButton>
        <IconButton label={w.dismiss} onClick={() => attempt(act(model, "subagents", "dismiss", { id }))}>
          <X />
        </IconButton>
      </div>
      <div tabIndex={0}>
        {error ? (
          <Banner level="error">{error}</Banner>
        ) : text ? (
          <Markdown text={text} />
        ) : (
          <p className="pw-hint">{w.thinking}</p>
        )}
      </div>
    </section>
  );
}

/** Above the composer: the answer to a side question, and a way to the agents that are working. */
export function AgentStrips({ model }: { model: SessionModel }): ReactElement {
  const w = words();
  const subagents = useSubagents(model);
  const runs = useRuns(model).filter(({ status }) => status === "running");
  const working = subagents.filter(({ status, side }) => !side && isUnderWay(status)).length;
  const aside = subagents.find(({ side }) => side);
  const isLive = useIsLive(model);
  return (
    <>
      {isLive && aside && !aside.side?.dismissed && <SideAnswer model={model} info={aside} />}
      {working + runs.length > 0 && (
        <div className="app-agents-strip">
          {working > 0 && (
            <Button variant="quiet" onClick={() => openAgents(model)}>
              <StatusMark status="running" />
              {w.working(working)}
            </Button>
          )}
          {runs.map(({ id, title, finished, calls }) => (
            <Button key={id} variant="quiet" onClick={() => openAgents(model, { run: id })}>
              <StatusMark status="running" />
              {title} · {w.finishedOf(finished, calls)}
            </Button>
          ))}
        </div>
      )}
    </>
  );
}
