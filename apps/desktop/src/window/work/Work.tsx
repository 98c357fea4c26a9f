// The ways into the session's screen. What they show loads when there is first something to show.
import type { OpenQuestion } from "@pi-workbench/capabilities/types";
import { Button } from "@pi-workbench/ui-kit";
import { Box } from "lucide-react";
import type { ReactElement, ReactNode } from "react";
import { act, usePublishedKey } from "../capabilities/published.ts";
import type { TabProps } from "../panel/tabs.tsx";
import { useSession } from "../session/session-model.ts";
import { onDemand } from "../shell/on-demand.tsx";
import { attempt } from "../shell/overlays.tsx";
import { words } from "./words.ts";

const Strips = onDemand(() => import("./Strips.tsx"));
const QuestionFromAgent = onDemand(() => import("./QuestionFromAgent.tsx"));
const CHANNELS = ["tasks", "goal", "cron", "suggestion", "guards", "background"];

export function WorkStrips({ model }: TabProps): ReactNode {
  const any = useSession(model, ({ published }) =>
    CHANNELS.some((channel) => Object.keys(published[channel] ?? {}).length > 0),
  );
  return any && <Strips model={model} />;
}

/** The card of `ask_user` or `human_handoff`, if this dialog is theirs. Otherwise its children. */
export function CardOrDialog(
  props: TabProps & { request: { id: string; title: string }; children: ReactNode },
): ReactNode {
  const { model, request, children } = props;
  const open = usePublishedKey<OpenQuestion>(model, "questions", "open");
  if (open?.dialog !== request.title) return children;
  return <QuestionFromAgent model={model} open={open} draftKey={`card:${request.id}`} />;
}

export function SandboxSwitch({ model }: TabProps): ReactElement {
  const w = words();
  const on = usePublishedKey(model, "guards", "sandbox") !== undefined;
  return (
    <Button
      variant="quiet"
      aria-label={w.sandbox}
      aria-pressed={on}
      title={`${w.sandbox}: ${w.sandboxHint}`}
      data-icon-only={on ? undefined : true}
      onClick={() => attempt(act(model, "guards", "sandbox", { on: !on }))}
    >
      <Box />
      {on && <span className="pw-truncate">{w.sandbox}</span>}
    </Button>
  );
}
