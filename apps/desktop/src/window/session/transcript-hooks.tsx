import type { RowAction, RowSubject, TranscriptHooks } from "@pi-workbench/ui-kit";
import { Braces, FileText, GitBranchPlus, GitFork, History, Pencil, RotateCcw, Tag } from "lucide-react";
import { client } from "../connection/host.ts";
import { ExtensionRendered } from "../extensions/ExtensionRendered.tsx";
import { words } from "../language/words.ts";
import { showPanel } from "../panel/panel-state.ts";
import { ModelDialog } from "../setup/ModelSetupScreens.tsx";
import { attempt, showDialog } from "../shell/overlays.tsx";
import { loadRewind, loadWorktrees } from "../workspace/commands.tsx";
import { editAndResend, editLabel, fork, retry } from "./branching.tsx";
import type { SessionModel } from "./session-model.ts";

export function transcriptHooks(model: SessionModel): TranscriptHooks {
  const { session } = model;
  const onOpenPath = (path: string): void =>
    attempt(import("../files/open-files.ts").then(({ openMention }) => openMention(model, path)));

  function actionsFor(subject: RowSubject): RowAction[] {
    const w = words();
    const { entry, at } = subject.source;
    const path = subject.call?.name === "ls" ? undefined : subject.call?.arguments?.path;
    const inspect = (): void => {
      model.store.setState({ inspected: subject });
      showPanel("inspector");
    };
    const ofPrompt = [
      { label: w.editAndResend, icon: <Pencil />, run: () => editAndResend(model, entry) },
      { label: w.retry, icon: <RotateCcw />, run: () => retry(model, entry) },
      {
        label: w.rewindHere,
        icon: <History />,
        run: () => attempt(loadRewind().then(({ rewindTo }) => rewindTo(model, entry))),
      },
    ];
    const ofMessage = [
      { label: w.forkHere, icon: <GitFork />, run: () => attempt(fork(model, at)) },
      {
        label: w.forkToWorktree,
        icon: <GitBranchPlus />,
        run: () => attempt(loadWorktrees().then(({ forkInto }) => forkInto(model, at))),
      },
      {
        label: w.label,
        icon: <Tag />,
        run: () => editLabel(model, entry.id, model.store.getState().history?.labels[entry.id]),
      },
    ];
    return [
      ...(subject.kind === "prompt" ? ofPrompt : []),
      ...(subject.kind === "tool" ? [] : ofMessage),
      ...(typeof path === "string" ? [{ label: w.openFile, icon: <FileText />, run: () => onOpenPath(path) }] : []),
      { label: w.inspect, icon: <Braces />, run: inspect },
    ];
  }

  return {
    actionsFor,
    onOpenPath,
    loadEntry: (at) => client.call("session.entry", { session, at }),
    renderCustom: (of, id, fallback) => (
      <ExtensionRendered model={model} of={of} id={id}>
        {fallback}
      </ExtensionRendered>
    ),
    onChangeKey: (provider) => showDialog(<ModelDialog provider={provider} />),
  };
}
