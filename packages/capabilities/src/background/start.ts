import type { ExtensionContext } from "@earendil-works/pi-coding-agent";
import * as z from "zod";
import { action } from "../frame/action.ts";
import type { Running } from "../frame/capability.ts";
import type { Frame } from "../frame/frame.ts";
import { describe, Processes, report } from "./processes.ts";
import { backgroundTools } from "./tools.ts";

export function start(frame: Frame): Running {
  const processes = new Processes(frame);
  const named = z.object({ id: z.string() });

  async function ps(argument: string, { ui, hasUI }: ExtensionContext): Promise<void> {
    const [, stop, id] = /^(?:(stop|kill)\s+)?(\S+)$/.exec(argument) ?? [];
    if (id) return stop ? processes.stopForUser(id) : frame.notify(report(processes.get(id), 40));
    const all = processes.list();
    const lines = all.map(({ summary }) => describe(summary));
    if (all.length === 0 || !hasUI) return frame.notify(lines.join("\n") || "There are no background processes.");
    const chosen = all[lines.indexOf((await ui.select("Background processes", lines)) ?? "")];
    if (!chosen) return;
    for (let choice: string | undefined = "Refresh"; choice === "Refresh"; ) {
      choice = await ui.select(report(chosen, 12), chosen.running ? ["Refresh", "Stop", "Close"] : ["Close"]);
      if (choice === "Stop") await processes.stopForUser(chosen.summary.id);
    }
  }

  return {
    tools: backgroundTools(processes),
    commands: { ps },
    actions: {
      stop: action(named, ({ id }) => processes.stopForUser(id)),
      log: action(named.extend({ stream: z.enum(["stdout", "stderr"]) }), ({ id, stream }) =>
        processes.get(id)[stream].tail(),
      ),
    },
    stop: () => processes.close(),
  };
}
