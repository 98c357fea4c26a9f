import { GROUPS } from "@pi-workbench/capabilities/types";
import { TextDialog } from "@pi-workbench/ui-kit";
import { Blocks, MessageCircleQuestion, Play, Users, Workflow } from "lucide-react";
import { act } from "../capabilities/published.ts";
import type { Command } from "../commands/command.ts";
import { sendPrompt } from "../drafts/outbox.ts";
import type { SessionModel } from "../session/session-model.ts";
import { onDemand } from "../shell/on-demand.tsx";
import { closeDialog, showDialog } from "../shell/overlays.tsx";
import { openAgents } from "./opened.ts";
import { words } from "./words.ts";

const SavedWorkflows = onDemand(() => import("./SavedWorkflows.tsx"));

export const showSavedWorkflows = (model: SessionModel): void => showDialog(<SavedWorkflows model={model} />);

export function agentCommands(model: SessionModel): Command[] {
  const w = words();
  /** With an argument it is the package's own command, as in a terminal. */
  const orCommand = (slash: string, show: () => void): Pick<Command, "slash" | "run"> => ({
    slash,
    run: (argument) => (argument ? sendPrompt(model.session, { text: `/${slash} ${argument}` }) : show()),
  });
  const askAside = (): void =>
    showDialog(
      <TextDialog
        title={w.askAside}
        description={w.asideHint}
        initialText=""
        submitLabel={w.ask}
        onSubmit={(text) => act(model, "subagents", "btw", text)}
        onClose={closeDialog}
      />,
    );
  const unloaded = GROUPS.filter((group) => model.state?.published.groups?.[group] !== "loaded");
  return [
    { title: w.showSubagents, icon: <Users />, ...orCommand("subagents", () => openAgents(model)) },
    { title: w.showWorkflows, icon: <Workflow />, ...orCommand("workflows", () => openAgents(model)) },
    { title: w.askAside, icon: <MessageCircleQuestion />, ...orCommand("btw", askAside) },
    { title: w.runSaved, icon: <Play />, run: () => showSavedWorkflows(model) },
    ...unloaded.map((group) => ({
      title: w.switchOn(w.groups[group][0]),
      icon: <Blocks />,
      run: () => act(model, "groups", "choose", { group, on: true }),
    })),
  ];
}
