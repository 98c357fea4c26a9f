import type { TreeNode } from "@pi-workbench/session-store/entries";
import {
  ArrowUpToLine,
  Bot,
  Braces,
  Copy,
  Cpu,
  FoldVertical,
  GitFork,
  ListTree,
  PanelRight,
  RefreshCw,
  Scale,
  Square,
  TextCursorInput,
  TextSearch,
  Wrench,
} from "lucide-react";
import { focusComposer } from "../composer/focus.ts";
import { chooseModel, distinctModels } from "../composer/models.ts";
import { MODE_ICONS, MODES, PRESETS } from "../composer/Pickers.tsx";
import { client, useHost } from "../connection/host.ts";
import { words } from "../language/words.ts";
import { fileCommands } from "../library/changes.tsx";
import { showPanel, togglePanel } from "../panel/panel-state.ts";
import { fork } from "../session/branching.tsx";
import { RulesDialog } from "../session/RulesDialog.tsx";
import type { SessionModel } from "../session/session-model.ts";
import { attempt, showDialog, showToast } from "../shell/overlays.tsx";
import { terminalCommands } from "../terminals/commands.tsx";
import { workspaceCommands, workspaceMenuCommands } from "../workspace/commands.tsx";
import { chooseFrom } from "./choose.tsx";
import { type Command, ranked } from "./command.ts";

function pickModel({ session, state }: SessionModel, pattern = ""): void {
  const { catalog } = useHost.getState();
  const models = distinctModels(catalog.status === "ready" ? catalog.models : [], state?.extensionModels ?? []);
  const matching = ranked(pattern, models, ({ provider, id, name }) => `${provider}/${id} ${name}`);
  if (pattern && matching.length === 1 && matching[0]) chooseModel(session, matching[0]);
  else
    chooseFrom(
      (matching.length > 0 ? matching : models).map((info) => ({
        title: info.name,
        hint: info.provider,
        run: () => chooseModel(session, info),
      })),
    );
}

async function pickForkPoint(model: SessionModel): Promise<void> {
  const { session } = model;
  const nodes = await client.call("session.tree", { session });
  const prompts: TreeNode[] = [];
  for (let node = nodes.at(-1); node; node = nodes[node.parent]) if (node.kind === "user") prompts.push(node);
  chooseFrom(
    prompts.map(({ at, prompt = "" }) => ({
      title: prompt,
      icon: <GitFork />,
      run: () => attempt(fork(model, at)),
    })),
  );
}

async function copyBranch(session: string): Promise<void> {
  await navigator.clipboard.writeText((await client.call("session.export", { session, format: "md" })).text);
  showToast({ level: "info", message: words().copied });
}

/** Those in the menu at the top of a session. */
export function sessionMenuCommands(model: SessionModel): Command[] {
  const w = words();
  const { session, state, store } = model;
  const summary = useHost.getState().list.sessions.find(({ path }) => path === state?.path);
  const find = (): void => {
    store.setState(({ find }) => ({ find: find ?? "" }));
    document.querySelector<HTMLInputElement>(".pw-find input")?.select();
  };
  return [
    { title: w.find, icon: <TextSearch />, shortcut: "Mod+F", run: find },
    { title: w.showTree, icon: <ListTree />, slash: "tree", run: () => showPanel("tree") },
    { title: w.fork, icon: <GitFork />, slash: "fork", run: () => pickForkPoint(model) },
    {
      title: w.compact,
      icon: <FoldVertical />,
      slash: "compact",
      run: (instructions) => client.call("session.compact", { session, instructions: instructions || undefined }),
    },
    { title: w.copyBranch, icon: <Copy />, slash: "copy", run: () => copyBranch(session) },
    { title: w.rules, icon: <Scale />, run: () => showDialog(<RulesDialog cwd={state?.cwd ?? ""} />) },
    ...workspaceMenuCommands(model),
    ...terminalCommands(model),
    ...fileCommands(session, summary),
  ];
}

export function sessionCommands(model: SessionModel): Command[] {
  const w = words();
  const { session, store } = model;
  return [
    ...sessionMenuCommands(model),
    ...workspaceCommands(model),
    { title: w.stop, icon: <Square />, shortcut: "Mod+.", run: model.stop },
    { title: w.chooseModel, icon: <Cpu />, slash: "model", run: (pattern) => pickModel(model, pattern) },
    ...MODES.map((mode) => ({
      title: w.setMode(w.modes[mode]),
      icon: MODE_ICONS[mode],
      run: () => client.call("session.setMode", { session, mode }),
    })),
    ...PRESETS.map((preset) => ({
      title: w.presets[preset],
      icon: <Wrench />,
      run: () => client.call("session.setToolPreset", { session, preset }),
    })),
    {
      title: w.reloadResources,
      icon: <RefreshCw />,
      slash: "reload",
      run: () => client.call("session.reload", { session }),
    },
    {
      title: w.firstTurn,
      icon: <ArrowUpToLine />,
      shortcut: "Mod+Alt+Up",
      run: () => model.ensureHistory().then(() => store.setState({ focus: { at: 0 } })),
    },
    { title: w.focusComposer, icon: <TextCursorInput />, shortcut: "Mod+I", run: focusComposer },
    { title: w.panel, icon: <PanelRight />, shortcut: "Mod+\\", run: togglePanel },
    { title: w.showInspector, icon: <Braces />, run: () => showPanel("inspector") },
    { title: w.showAgent, icon: <Bot />, run: () => showPanel("agent") },
  ];
}
