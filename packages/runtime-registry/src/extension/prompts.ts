import { readFile } from "node:fs/promises";
import type { ExtensionAPI, ExtensionContext } from "@earendil-works/pi-coding-agent";
import type { Requests } from "../control/wire.ts";
import { textOf } from "./stream.ts";

/** pi tells an extension nothing when it refuses a prompt, so an idle pi that starts no run has done that. */
const START_LIMIT_MS = 8000;

interface Sent extends PromiseWithResolvers<void> {
  text: string;
  steers: boolean;
}

/** Returns a function that gives pi a prompt, and resolves once that is in the session. */
export function acceptPrompts(pi: ExtensionAPI): (prompt: Requests["prompt"], ctx: ExtensionContext) => Promise<void> {
  const sent = new Set<Sent>();

  pi.on("message_end", ({ message }) => {
    if (message.role !== "user") return;
    const saved = textOf(message.content);
    // A template, a skill or another extension can change the words.
    const prompt =
      [...sent].find(({ text }) => saved.includes(text.trim())) ??
      [...sent].find(({ text, steers }) => !steers || text.startsWith("/"));
    if (!prompt) return;
    sent.delete(prompt);
    setImmediate(prompt.resolve);
  });
  pi.on("agent_settled", (_event, ctx) => {
    for (const { steers, reject } of ctx.hasPendingMessages() ? [] : sent)
      if (steers) reject(new Error("The run in the terminal ended before it read this message."));
  });

  return async ({ text, images = [] }, ctx) => {
    if (!ctx.model) throw new Error("The pi in the terminal has no model. Choose one there.");
    const attached = await Promise.all(
      images.map(async ({ path, mimeType }) => ({
        type: "image" as const,
        mimeType,
        data: await readFile(path, "base64"),
      })),
    );
    const prompt = { text, steers: !ctx.isIdle(), ...Promise.withResolvers<void>() };
    pi.sendUserMessage([{ type: "text", text }, ...attached], { deliverAs: "steer", expandPromptTemplates: true });
    const [word] = text.split(/\s/, 1);
    if (pi.getCommands().some(({ name, source }) => source === "extension" && `/${name}` === word)) return;
    sent.add(prompt);
    const check = setInterval(() => {
      try {
        if (ctx.isIdle()) throw new Error("The pi in the terminal did not take this message. Its screen may say why.");
      } catch (error) {
        prompt.reject(error);
      }
    }, START_LIMIT_MS).unref();
    await prompt.promise.finally(() => {
      clearInterval(check);
      sent.delete(prompt);
    });
  };
}
