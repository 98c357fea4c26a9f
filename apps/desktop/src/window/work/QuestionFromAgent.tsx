import type { OpenQuestion } from "@pi-workbench/capabilities/types";
import { AskCard, HandoffCard } from "@pi-workbench/ui-kit/work";
import type { ReactElement } from "react";
import { act } from "../capabilities/published.ts";
import type { TabProps } from "../panel/tabs.tsx";

export default function QuestionFromAgent(props: TabProps & { open: OpenQuestion; draftKey: string }): ReactElement {
  const { model, open, draftKey } = props;
  const onAnswer = (answer: unknown): Promise<unknown> => act(model, "questions", "answer", { id: open.id, answer });
  const reply = { draftKey, onAnswer };
  return open.kind === "ask" ? <AskCard {...open} {...reply} /> : <HandoffCard {...open} {...reply} />;
}
