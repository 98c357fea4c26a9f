import { locateWorktree } from "@pi-workbench/session-store/entries";
import { client } from "../connection/host.ts";
import { hostState } from "../connection/hosts.ts";
import { machineOf, onMachine } from "../connection/names.ts";
import { changeDraft, draftOf, restoreDraft } from "../drafts/drafts.ts";
import { forkAt } from "../session/branching.tsx";
import type { SessionModel } from "../session/session-model.ts";
import { nameBeside, navigate } from "../shell/navigation.ts";
import { showDialog, showToast } from "../shell/overlays.tsx";
import { words } from "../workspace/words.ts";
import { askForWorktree, enterNewWorktree, newSessionBeside } from "./create.tsx";
import { MergeDialog } from "./MergeDialog.tsx";
import { isIn } from "./sessions-in.ts";
import { WorktreesDialog } from "./WorktreesDialog.tsx";

/** By folder, the worktrees that the switch made, which switching back may take away again. */
const switchedTo = new Map<string, string>();

/** A new session in `cwd` with what the user has typed and chosen in this one. */
async function moveTo({ session: from, state }: SessionModel, cwd: string): Promise<string> {
  const session = await newSessionBeside(from, cwd);
  if (state?.model) await client.call("session.setModel", { session, model: state.model });
  if (state?.thinkingLevel) await client.call("session.setThinkingLevel", { session, level: state.thinkingLevel });
  if (state) await client.call("session.setMode", { session, mode: state.mode });
  if (state?.toolPreset) await client.call("session.setToolPreset", { session, preset: state.toolPreset });
  restoreDraft(session, draftOf(from));
  changeDraft(from, { text: "", attachments: [] });
  return session;
}

export async function flip(model: SessionModel): Promise<void> {
  const cwd = model.state?.cwd ?? "";
  const machine = machineOf(model.session);
  const home = locateWorktree(cwd)?.repository;
  if (!home) {
    const created = await enterNewWorktree(model.session, (folder) => moveTo(model, folder), undefined, "replaceState");
    return void switchedTo.set(onMachine(machine, created.cwd), created.id);
  }
  const session = await moveTo(model, home);
  navigate({ view: "session", session }, "replaceState");
  const id = switchedTo.get(onMachine(machine, cwd));
  switchedTo.delete(onMachine(machine, cwd));
  if (id && !isUsed(machine, cwd)) await client.call("worktrees.remove", { session, id });
}

const isUsed = (machine: string, folder: string): boolean =>
  hostState(machine).list.sessions.some(({ cwd }) => cwd === folder);

export const startIn = ({ session }: SessionModel): void =>
  askForWorktree(session, (cwd) => newSessionBeside(session, cwd));

export function cloneInto({ session, state }: SessionModel): void {
  askForWorktree(session, async (cwd) =>
    state?.path
      ? nameBeside(session, await client.call("session.clone", { session, cwd }))
      : newSessionBeside(session, cwd),
  );
}

export function forkInto({ session }: SessionModel, at: number): void {
  askForWorktree(session, async (cwd) => {
    const { forked, draft } = await forkAt(session, at);
    const id = forked
      ? nameBeside(
          session,
          await client.call("session.relocate", { session: onMachine(machineOf(session), forked.path), cwd }),
        )
      : await newSessionBeside(session, cwd);
    if (draft) restoreDraft(id, draft);
    return id;
  });
}

export const showWorktrees = (model: SessionModel): void => showDialog(<WorktreesDialog model={model} />);

export async function mergeOwn(model: SessionModel): Promise<void> {
  const { worktrees } = await client.call("worktrees.list", { session: model.session });
  const own = worktrees.find((worktree) => worktree.condition !== "discarded" && isIn(model.state?.cwd, worktree));
  if (own) showDialog(<MergeDialog model={model} worktree={own} />);
  else showToast({ level: "info", message: words().notInWorktree });
}
