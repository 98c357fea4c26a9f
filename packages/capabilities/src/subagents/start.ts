import * as z from "zod";
import { children } from "../children/capability.ts";
import { roleFolders } from "../children/plan.ts";
import { roleNames } from "../children/roles.ts";
import { action } from "../frame/action.ts";
import type { Running } from "../frame/capability.ts";
import type { Frame } from "../frame/frame.ts";
import { headline, report } from "./describe.ts";
import { Subagents } from "./subagents.ts";
import { subagentTools } from "./tools.ts";

const byId = z.object({ id: z.string() });
const text = z.string().trim().min(1).max(200_000);

export async function start(frame: Frame): Promise<Running> {
  const subagents = new Subagents(frame, await frame.use(children));
  frame.pi.on("session_tree", () => subagents.restore());
  frame.pi.on("message_end", ({ message }) => {
    const told = message.role === "custom" && subagents.find(Object(message.details).id);
    if (told) told.unread = false;
  });

  async function btw(question: string): Promise<void> {
    if (!question) throw new Error("Usage: /btw QUESTION");
    const asked = await subagents.spawn({ name: question, readOnly: true }, question, {});
    if (frame.hosted) return;
    frame.notify("Asking on the side…");
    void asked.work?.ended.then(() =>
      frame.notify(asked.info.error ?? asked.result, asked.info.error ? "error" : "info"),
    );
  }

  async function command(argument: string): Promise<void> {
    const [, verb, id = "", message] = /^(\S+)\s+(\S+)\s*(.*)$/s.exec(argument) ?? [];
    if (!argument)
      frame.notify(subagents.all.map(({ info }) => headline(info)).join("\n") || "No subagent has been started.");
    else if (verb === "show")
      frame.notify(`${report(subagents.get(id))}\n\nTranscript: ${subagents.get(id).info.transcript ?? "none yet"}`);
    else if (verb === "cancel") await subagents.cancel(subagents.get(id), "user");
    else if (verb === "send" && message) await subagents.send(subagents.get(id), message);
    else throw new Error("Usage: /subagents [show ID | send ID TEXT | cancel ID]");
  }

  return {
    tools: subagentTools(subagents, roleNames(roleFolders(frame))),
    commands: { subagents: command, btw },
    actions: {
      send: action(byId.extend({ text }), ({ id, text }) => subagents.send(subagents.get(id), text)),
      cancel: action(byId, ({ id }) => subagents.cancel(subagents.get(id), "user")),
      dismiss: action(byId, ({ id }) => subagents.dismiss(subagents.get(id))),
      btw: action(text, btw),
    },
    stop: () => subagents.stop(),
  };
}
