import type { ExtensionAPI, ExtensionUIContext } from "@earendil-works/pi-coding-agent";
import { SKILLS_FOLDER } from "../skills.ts";
import { type ActionRequest, claimSession } from "./bus.ts";
import type { Capability, Running } from "./capability.ts";
import { compactMessage } from "./compact.ts";
import { Core } from "./core.ts";
import { entryTypeOf } from "./frame.ts";

async function perform(owner: Running | Promise<Running>, { channel, action, input }: ActionRequest): Promise<unknown> {
  const { actions = {} } = await owner;
  if (!Object.hasOwn(actions, action)) throw new Error(`"${channel}" has no action "${action}".`);
  return (await actions[action]?.(input)) ?? null;
}

/** A command that was refused is in no file, so its words go back to the editor, after any that are there. */
function giveBack(ui: ExtensionUIContext, command: string): void {
  ui.pasteToEditor(ui.getEditorText() ? `\n\n${command}` : command);
}

export function install(pi: ExtensionAPI, capabilities: Capability[]): void {
  if (!claimSession(pi.events)) return;
  const core = new Core(pi, capabilities);
  // Not in the manifest, or a copy that stands aside would still bring its skills.
  pi.on("resources_discover", () => ({ skillPaths: [SKILLS_FOLDER] }));
  pi.events.on("workbench:action", (data) => {
    const request = data as ActionRequest;
    const capability = capabilities.find(({ id }) => id === request.channel);
    if (capability) request.respond(perform(core.use(capability), request));
    else if (request.channel === "groups") request.respond(perform(core.groups, request));
  });

  for (const capability of capabilities) {
    for (const [name, description] of Object.entries(capability.commands ?? {}))
      pi.registerCommand(name, {
        description,
        handler: (argument, context) =>
          core
            .use(capability)
            .then(async ({ commands }) => void (await commands?.[name]?.(argument.trim(), context)))
            .catch((error: unknown) => {
              core.report(error);
              if (argument.trim() && !core.ended) giveBack(context.ui, `/${name} ${argument}`);
            }),
      });
    if (!core.hosted) pi.registerMessageRenderer(entryTypeOf(capability.id), compactMessage);
    capability.setUp?.(core.frameOf(capability.id));
  }
}
