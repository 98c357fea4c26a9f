// The same questions through pi's own dialogs, for a terminal or any client that has no card for them.
import type { ExtensionUIContext } from "@earendil-works/pi-coding-agent";
import type { Question } from "../types/continuity.ts";

export interface HandoffAnswer {
  done: boolean;
  note: string;
}

const OWN = "Type an answer…";
const DONE = "Done choosing";
const SUBMIT = "Send these answers";

async function askOne(ui: ExtensionUIContext, asked: Question, signal: AbortSignal): Promise<string[] | null> {
  const { question, options, multiple } = asked;
  const chosen = new Set<string>();
  for (;;) {
    const lines = options.map(({ label, description }, index) => {
      const mark = multiple ? `[${chosen.has(label) ? "x" : " "}]` : `${index + 1}.`;
      return `${mark} ${label}${description ? `: ${description}` : ""}`;
    });
    const choice = await ui.select(question, [...lines, OWN, ...(chosen.size > 0 ? [DONE] : [])], { signal });
    if (choice === undefined) return null;
    if (choice === DONE) return [...chosen];
    const answer = options[lines.indexOf(choice)]?.label ?? (await ui.input(question, undefined, { signal }))?.trim();
    if (answer && !multiple) return [answer];
    if (answer && !chosen.delete(answer)) chosen.add(answer);
  }
}

export async function askPlainly(
  ui: ExtensionUIContext,
  questions: Question[],
  signal: AbortSignal,
): Promise<string[][] | null> {
  const answers: string[][] = [];
  for (const question of questions) {
    const answer = await askOne(ui, question, signal);
    if (!answer) return null;
    answers.push(answer);
  }
  for (;;) {
    const changes = questions.map(({ question }, index) => `Change: ${question} → ${answers[index]?.join(", ")}`);
    const choice = await ui.select("Review your answers", [SUBMIT, ...changes], { signal });
    const index = changes.indexOf(choice ?? "");
    const question = questions[index];
    if (!question) return choice === SUBMIT ? answers : null;
    answers[index] = (await askOne(ui, question, signal)) ?? answers[index] ?? [];
  }
}

export async function handOffPlainly(
  ui: ExtensionUIContext,
  text: string,
  signal: AbortSignal,
): Promise<HandoffAnswer> {
  const choices = ["I've done it", "I can't"];
  const choice = await ui.select(text, choices, { signal });
  const note = choice === choices[1] ? await ui.input("A note for the agent (optional)", undefined, { signal }) : "";
  return { done: choice === choices[0], note: note ?? "" };
}
