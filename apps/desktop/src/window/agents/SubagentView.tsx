import { isUnderWay, type SubagentInfo } from "@pi-workbench/capabilities/types";
import { Form, IconButton, useAction } from "@pi-workbench/ui-kit";
import { ArrowUp, CircleStop } from "lucide-react";
import type { ReactElement } from "react";
import { act } from "../capabilities/published.ts";
import type { SessionModel } from "../session/session-model.ts";
import { attempt } from "../shell/overlays.tsx";
import { useKept } from "../workspace/use-kept.ts";
import { AgentHeader } from "./AgentHeader.tsx";
import { ChildWork } from "./ChildWork.tsx";
import { openAgents } from "./opened.ts";
import { useAsking, withAsking } from "./state.ts";
import { words } from "./words.ts";

export function SubagentView({ model, info }: { model: SessionModel; info: SubagentInfo }): ReactElement {
  const w = words();
  const { id, name } = info;
  const [text = "", setText] = useKept<string>(`subagent:${model.session}:${id}`);
  const { busy, error, run } = useAction();
  const isWorking = isUnderWay(info.status);
  const send = (): Promise<void> => act(model, "subagents", "send", { id, text }).then(() => setText(undefined));
  return (
    <>
      <AgentHeader
        name={name}
        status={withAsking(info.status, name, useAsking(model))}
        spent={info}
        facts={[info.role, info.model]}
        onBack={() => openAgents(model)}
      >
        {isWorking && (
          <IconButton label={w.cancel} onClick={() => attempt(act(model, "subagents", "cancel", { id }))}>
            <CircleStop />
          </IconButton>
        )}
      </AgentHeader>
      <ChildWork model={model} child={{ ...info, error: error ?? info.error }} isWorking={isWorking} />
      <Form className="app-agent-message" onSubmit={() => run(send)}>
        <input
          className="pw-input"
          aria-label={w.tell}
          placeholder={w.tell}
          value={text}
          readOnly={busy}
          onChange={(event) => setText(event.target.value)}
        />
        <IconButton type="submit" variant="primary" label={w.send} disabled={busy || !text.trim()}>
          <ArrowUp />
        </IconButton>
      </Form>
    </>
  );
}
