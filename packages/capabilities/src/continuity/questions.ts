import { Type } from "typebox";
import * as z from "zod";
import { action } from "../frame/action.ts";
import type { Running } from "../frame/capability.ts";
import type { Frame } from "../frame/frame.ts";
import { clean, oneLine } from "../frame/text.ts";
import { type ToolCall, tool } from "../frame/tool.ts";
import type { OpenQuestion, Question } from "../types/continuity.ts";
import { askPlainly, handOffPlainly } from "./plain-dialogs.ts";

const text = (maxLength: number): Type.TString => Type.String({ pattern: "\\S", maxLength });
const hasTwins = (texts: string[]): boolean => new Set(texts).size < texts.length;

const cleaned = ({ question, options, multiple }: Question): Question => ({
  question: oneLine(question, 500),
  options: options.map(({ label, description }) => ({
    label: oneLine(label),
    description: description && oneLine(description, 300),
  })),
  multiple,
});

export function start(frame: Frame): Running {
  const waiting = new Map<string, (answer: unknown) => void>();

  /** Whichever answers first: a window's card, or the plain dialogs, which also mark the session as waiting. */
  async function put<Answer>(
    open: OpenQuestion,
    call: ToolCall,
    schema: z.ZodType<Answer>,
    plainly: (signal: AbortSignal) => Promise<Answer>,
  ): Promise<Answer> {
    if (!call.context.hasUI)
      throw new Error("Nobody is here to answer. Decide for yourself and say what you assumed, or stop.");
    const card = Promise.withResolvers<Answer>();
    const answered = new AbortController();
    waiting.set(open.id, action(schema, card.resolve));
    frame.publish("open", open);
    try {
      const answer = await Promise.race([
        card.promise,
        plainly(AbortSignal.any([answered.signal, ...(call.signal ? [call.signal] : [])])),
      ]);
      call.signal?.throwIfAborted();
      return answer;
    } finally {
      answered.abort();
      waiting.delete(open.id);
      frame.publish("open", null);
    }
  }

  const askUser = tool({
    name: "ask_user",
    label: "Ask the user",
    description:
      "Ask the user to decide what you cannot find out yourself. They can always type an answer of their own.",
    parameters: Type.Object({
      questions: Type.Array(
        Type.Object({
          question: text(500),
          options: Type.Array(
            Type.Object({ label: text(120), description: Type.Optional(Type.String({ maxLength: 300 })) }),
            { minItems: 2, maxItems: 8 },
          ),
          multiple: Type.Optional(Type.Boolean()),
        }),
        { minItems: 1, maxItems: 6 },
      ),
    }),
    effect: "none",
    executionMode: "sequential",
    async run(input, call) {
      const questions = input.questions.map(cleaned);
      if (
        hasTwins(questions.map(({ question }) => question)) ||
        questions.some(({ options }) => hasTwins(options.map(({ label }) => label)))
      )
        throw new Error("Each question must differ from the others, and so must each of its options.");
      const schema = z.array(z.array(z.string()).min(1)).length(questions.length).nullable();
      const open: OpenQuestion = { id: call.id, kind: "ask", dialog: questions[0]?.question ?? "", questions };
      const answers = await put(open, call, schema, (signal) => askPlainly(call.context.ui, questions, signal));
      if (!answers) return "The user declined to answer. Do not take that as agreement.";
      return {
        text: questions.map(({ question }, i) => `${question} → ${answers[i]?.join(", ")}`).join("\n"),
        details: { answers },
      };
    },
  });

  const humanHandoff = tool({
    name: "human_handoff",
    label: "Hand over to the user",
    description: "Wait while the user does something that only they can, such as signing in. Never ask for a secret.",
    parameters: Type.Object({ title: text(200), instructions: text(4000) }),
    effect: "none",
    executionMode: "sequential",
    async run(input, call) {
      const [title, instructions] = [oneLine(input.title, 200), clean(input.instructions).trim()];
      const dialog = `${title}\n${instructions}`;
      const schema = z.object({ done: z.boolean(), note: z.string() });
      const { done, note } = await put(
        { id: call.id, kind: "handoff", dialog, title, instructions },
        call,
        schema,
        (signal) => handOffPlainly(call.context.ui, dialog, signal),
      );
      return `${done ? "The user says that it is done. Check before you rely on it." : "The user did not do it."}${note && `\nTheir note: ${note}`}`;
    },
  });

  return {
    tools: [askUser, humanHandoff],
    actions: {
      answer: action(z.object({ id: z.string(), answer: z.unknown() }), ({ id, answer }) => {
        const take = waiting.get(id);
        if (!take) throw new Error("That question is no longer open.");
        take(answer);
      }),
    },
  };
}
