import type { ReactNode } from "react";
import { CodeBlock } from "../code/CodeBlock.tsx";
import { DiffStat, DiffView } from "../diff/DiffView.tsx";
import { type DiffLine, fromNumberedDiff, fromPatch, fromTexts } from "../diff/diff-lines.ts";
import type { Labels } from "../foundation/labels.ts";
import { PathLabel } from "../foundation/PathLabel.tsx";
import { Markdown } from "../markdown/Markdown.tsx";
import { OutputBox } from "./OutputBox.tsx";

export interface ToolUse {
  name: string;
  /** As the model wrote it: any field can be missing or of the wrong type. */
  input: Record<string, unknown>;
  /** The result's text or, while the tool runs, its output so far. */
  output?: string;
  details?: unknown;
  failed: boolean;
  /** Show all of it, because the reader is looking for something inside. */
  unfolded?: boolean;
}

export interface ToolRenderer {
  verb(labels: Labels, use: ToolUse): string;
  target(use: ToolUse): ReactNode;
  body(use: ToolUse): ReactNode;
  /** Whether it opens by itself once it has succeeded. */
  opensWhenDone?: boolean;
}

export const textOf = (value: unknown): string => (typeof value === "string" ? value : "");

const code = (value: unknown): ReactNode => <code className="pw-truncate">{textOf(value)}</code>;
const path = ({ input }: ToolUse): ReactNode => <PathLabel path={textOf(input.path)} />;
const output = (use: ToolUse): ReactNode =>
  use.output !== undefined && <OutputBox text={use.output} whole={use.unfolded} />;

/** From what the tool reported, or else from its arguments: `edits`, or the older `oldText` and `newText`. */
function editLines({ input, details }: ToolUse): DiffLine[] {
  const { patch, diff } = Object(details);
  if (typeof patch === "string") return fromPatch(patch);
  if (typeof diff === "string") return fromNumberedDiff(diff);
  return (Array.isArray(input.edits) ? input.edits : [input]).flatMap((edit, index): DiffLine[] => [
    ...(index > 0 ? [{ kind: "gap", text: "" } as const] : []),
    ...fromTexts(textOf(edit?.oldText), textOf(edit?.newText)),
  ]);
}

function writeLines({ input, details }: ToolUse): DiffLine[] {
  const { patch } = Object(details);
  if (typeof patch === "string") return fromPatch(patch);
  return fromTexts("", textOf(input.content)).map((line, index) => ({ ...line, number: index + 1 }));
}

function changeRenderer(
  verb: ToolRenderer["verb"],
  linesOf: (use: ToolUse) => DiffLine[],
  counted: (use: ToolUse) => boolean,
): ToolRenderer {
  return {
    verb,
    opensWhenDone: true,
    target: (use) => (
      <>
        {path(use)}
        {counted(use) && use.output !== undefined && !use.failed && <DiffStat lines={linesOf(use)} />}
      </>
    ),
    body: (use) => (
      <>
        {use.failed && output(use)}
        <DiffView diff={linesOf(use)} path={textOf(use.input.path)} initialLines={use.unfolded ? 2000 : 24} />
      </>
    ),
  };
}

const shell: ToolRenderer = {
  verb: (labels) => labels.toolRun,
  target: ({ input }) => code(input.command),
  body({ name, input, output: text, unfolded }) {
    const command = textOf(input.command);
    return (
      <>
        {(command.length > 70 || command.includes("\n")) && <CodeBlock code={command} language={name} />}
        {text !== undefined && <OutputBox text={text} keep="end" whole={unfolded} />}
      </>
    );
  },
};

export const fallbackToolRenderer: ToolRenderer = {
  verb: ({ work }, { name }) => (Object.hasOwn(work.toolVerbs, name) && work.toolVerbs[name]) || name,
  target: ({ input }) => code(Object.values(input).find((value) => typeof value === "string")),
  body: (use) => (
    <>
      {Object.keys(use.input).length > 0 && <CodeBlock code={JSON.stringify(use.input, null, 2)} language="json" />}
      {output(use)}
    </>
  ),
};

const listOf = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);
const prose = (...parts: unknown[]): ReactNode => <span className="pw-truncate">{parts.map(textOf).join(" · ")}</span>;
const naming = (target: ToolRenderer["target"]): ToolRenderer => ({ ...fallbackToolRenderer, target });

export const builtinToolRenderers: Record<string, ToolRenderer> = {
  bash: shell,
  powershell: shell,
  edit: changeRenderer(
    (labels) => labels.toolEdit,
    editLines,
    () => true,
  ),
  // Terminal pi does not record what a write replaced, so a count of removed lines would be a guess.
  write: changeRenderer(
    (labels) => labels.toolWrite,
    writeLines,
    ({ details }) => "patch" in Object(details),
  ),
  codemode: {
    verb: (labels) => labels.toolScript,
    target: ({ input }) => code(input.code),
    body: (use) => (
      <>
        <CodeBlock code={textOf(use.input.code)} language="js" />
        {output(use)}
      </>
    ),
  },
  workflow: {
    verb: ({ work }) => work.toolVerbs.workflow ?? "",
    target: ({ input }) => code(input.title ?? input.name ?? input.resume ?? input.script),
    body: (use) => (
      <>
        {typeof use.input.script === "string" && <CodeBlock code={use.input.script} language="js" />}
        {output(use)}
      </>
    ),
  },
  plan_ready: {
    verb: (labels) => labels.toolPlan,
    target: () => null,
    opensWhenDone: true,
    body: (use) =>
      use.failed ? (
        output(use)
      ) : (
        <div className="pw-note">
          <Markdown text={textOf(use.input.plan)} />
        </div>
      ),
  },
  // Its output is the user's own answers, which belong in the conversation.
  ask_user: {
    ...naming(({ input }) => prose(...listOf(input.questions).map((asked) => Object(asked).question))),
    opensWhenDone: true,
    body: ({ output: text }) => text !== undefined && <div className="pw-note pw-answers">{text}</div>,
  },
  human_handoff: naming(({ input }) => prose(input.title)),
  tasks_add: naming(({ input }) => prose(...listOf(input.titles))),
  tasks_update: naming(({ output: text }) => prose(text?.split("\n", 1)[0])),
  update_goal: naming(({ input }) => prose(input.evidence)),
  read: { verb: (labels) => labels.toolRead, target: path, body: output },
  ls: { verb: (labels) => labels.toolList, target: path, body: output },
  grep: { verb: (labels) => labels.toolSearch, target: ({ input }) => code(input.pattern), body: output },
  find: { verb: (labels) => labels.toolFind, target: ({ input }) => code(input.pattern), body: output },
};
