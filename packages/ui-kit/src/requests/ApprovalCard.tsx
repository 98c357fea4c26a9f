import { type ReactElement, useState } from "react";
import { DiffView } from "../diff/DiffView.tsx";
import { Button } from "../foundation/Button.tsx";
import { Form } from "../foundation/Form.tsx";
import { useLabels } from "../foundation/KitProvider.tsx";
import type { Labels } from "../foundation/labels.ts";
import { PathLabel } from "../foundation/PathLabel.tsx";
import { useAction } from "../foundation/use-action.ts";
import { textOf } from "../tools/renderers.tsx";
import { RequestCard } from "./RequestCard.tsx";

export interface ApprovalCardProps {
  toolName: string;
  input: Record<string, unknown>;
  /** A tool that is not pi's own is shown by its raw arguments, whatever it is named. */
  builtin: boolean;
  /** The change as a unified diff. */
  patch?: string;
  onAnswer(answer: { allow: boolean; reason?: string }): unknown;
}

/** Control and direction characters could make a command read differently from how it runs. */
function reveal(text: string): string {
  return text.replace(
    /[^\P{Cc}\n\t]|\p{Bidi_Control}/gu,
    (character) => `⟨U+${character.charCodeAt(0).toString(16).toUpperCase().padStart(4, "0")}⟩`,
  );
}

function describe({ toolName, input, builtin }: ApprovalCardProps, labels: Labels): { question: string; text: string } {
  const json = JSON.stringify(input, null, 2);
  if (builtin && (toolName === "bash" || toolName === "powershell"))
    return { question: labels.approveCommand, text: textOf(input.command) };
  if (builtin && (toolName === "edit" || toolName === "write")) return { question: labels.approveChange, text: json };
  if (builtin && toolName === "read") return { question: labels.approveRead, text: textOf(input.path) };
  return {
    question: labels.approveTool(toolName),
    text: builtin && toolName === "codemode" ? textOf(input.code) : json,
  };
}

export function ApprovalCard(props: ApprovalCardProps): ReactElement {
  const { input, patch, onAnswer } = props;
  const labels = useLabels();
  const [reason, setReason] = useState("");
  const { busy, error, run } = useAction();
  const { question, text } = describe(props, labels);
  const path = textOf(input.path);
  return (
    <RequestCard
      label={labels.approval}
      title={
        <>
          <strong>{question}</strong>
          {patch && <PathLabel path={reveal(path)} />}
        </>
      }
      error={error}
    >
      <div className="pw-request-subject" tabIndex={0}>
        {patch ? <DiffView diff={patch} path={path} initialLines={500} /> : <pre>{reveal(text)}</pre>}
      </div>
      <Form
        className="pw-actions"
        onSubmit={() => run(() => onAnswer({ allow: false, reason: reason.trim() || undefined }))}
      >
        <input
          className="pw-input"
          aria-label={labels.denyReason}
          placeholder={labels.denyReason}
          value={reason}
          onChange={(event) => setReason(event.target.value)}
        />
        <Button type="submit" disabled={busy}>
          {labels.deny}
        </Button>
        <Button variant="primary" disabled={busy} onClick={() => run(() => onAnswer({ allow: true }))}>
          {labels.allowOnce}
        </Button>
      </Form>
    </RequestCard>
  );
}
