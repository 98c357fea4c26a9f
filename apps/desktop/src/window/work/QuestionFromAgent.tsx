import type { OpenQuestion } from "@pi-workbench/capabilities/types";
import { AskCard, HandoffCard } from "@pi-workbench/ui-kit/work";
import type { ReactElement } from "react";
import { act } from "../capabilities/published.ts";
import type { TabProps } from "../panel/tabs.tsx";

export default function QuestionFromAgent({ model, open }: TabProps & { open: OpenQuestion }): ReactElement {
  const send = (answer: unknown): Promise<unknown> => act(model, "questions", "answer", { id: open.id, answer });
  return open.kind === "ask" ? <AskCard {...open} onAnswer={send} /> : <HandoffCard {...open} onAnswer={send} />;
}
