import type { ExtensionCommandContext } from "@earendil-works/pi-coding-agent";
import * as z from "zod";
import { children } from "../children/capability.ts";
import { action } from "../frame/action.ts";
import type { Running } from "../frame/capability.ts";
import type { Frame } from "../frame/frame.ts";
import { clean, messageOf } from "../frame/text.ts";
import { overview, workflowTools } from "./tools.ts";
import { type Launch, Workflows } from "./workflows.ts";

const USAGE = "Usage: /workflows [show ID | stop ID | resume ID | save ID NAME | run NAME [JSON]]";
const byId = z.object({ id: z.string() });

function parseArgs(json: string): unknown {
  try {
    return json.trim() ? JSON.parse(json) : undefined;
  } catch (error) {
    throw new Error(`The arguments must be JSON: ${messageOf(error)}`);
  }
}

export async function start(frame: Frame): Promise<Running> {
  const workflows = new Workflows(frame, await frame.use(children));
  const { store } = workflows;
  await workflows.restore();
  frame.pi.on("session_tree", () => workflows.restore());

  /** For a run that the user starts. The agent gets its report, and the tools to follow it up. */
  async function launch(given: Omit<Launch, "background">): Promise<string> {
    await frame.loadGroup("workflows");
    return (await workflows.start({ ...given, background: true })).view.info.id;
  }
  const resumed = (id: string): Omit<Launch, "background"> => ({ script: store.read(id).script, resume: id });
  const save = (id: string, name: string): Promise<void> =>
    store.save(name, store.read(id).script).then(() => workflows.publishSaved());

  async function command(argument: string, { ui }: ExtensionCommandContext): Promise<void> {
    const [, verb, key = "", rest = ""] = /^(\S+)\s+(\S+)\s*(.*)$/s.exec(argument) ?? [];
    if (!argument) frame.notify(overview(workflows));
    else if (verb === "show") frame.notify(await workflows.report(key));
    else if (verb === "stop") await workflows.stop(store.read(key).info.id);
    else if (verb === "save" && rest) await save(key, rest).then(() => frame.notify(`Saved as ${rest}.`));
    else if (verb === "run" || verb === "resume") {
      const given = verb === "run" ? { script: store.readSaved(key), title: key, args: parseArgs(rest) } : resumed(key);
      const isAllowed =
        (frame.gate?.mode() ?? "full") === "full" || (await ui.confirm("Run this workflow?", clean(given.script)));
      if (isAllowed) frame.notify(`Started workflow ${await launch(given)}.`);
    } else throw new Error(USAGE);
  }

  return {
    tools: workflowTools(workflows),
    commands: { workflows: command },
    actions: {
      show: action(byId, ({ id }) => workflows.show(id)),
      details: action(byId, ({ id }) => {
        const { script, result } = store.read(id);
        return { script, result };
      }),
      stop: action(byId, ({ id }) => workflows.stop(id)),
      resume: action(byId, ({ id }) => launch(resumed(id))),
      save: action(byId.extend({ name: z.string().trim() }), ({ id, name }) => save(id, name)),
      saved: () => store.savedNames().map((name) => ({ name, script: store.readSaved(name) })),
      // The script comes from the panel that showed it.
      run: action(z.object({ title: z.string(), script: z.string(), args: z.string() }), ({ args, ...given }) =>
        launch({ ...given, args: parseArgs(args) }),
      ),
    },
    stop: () => workflows.stopAll(),
  };
}
