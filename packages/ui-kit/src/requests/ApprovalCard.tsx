import { ChevronDown } from "lucide-react";
import type { MouseEvent, ReactElement } from "react";
import { DiffView } from "../diff/DiffView.tsx";
import { ActionMenu, type MenuAction } from "../foundation/ActionMenu.tsx";
import { Banner } from "../foundation/Banner.tsx";
import { Button } from "../foundation/Button.tsx";
import { Form } from "../foundation/Form.tsx";
import { useLabels } from "../foundation/KitProvider.tsx";
import type { Labels } from "../foundation/labels.ts";
import { PathLabel } from "../foundation/PathLabel.tsx";
import { textOf } from "../tools/renderers.tsx";
import { RequestCard } from "./RequestCard.tsx";
import { type KeepsDraft, useReply } from "./use-reply.ts";

export interface ApprovalCardProps extends KeepsDraft {
  toolName: string;
  input: Record<string, unknown>;
  /** A tool that is not pi's own is shown by its raw arguments, whatever it is named. */
  builtin: boolean;
  /** The name of the subagent that made the call. */
  agent?: string;
  /** The change as a unified diff. */
  patch?: string;
  /** The file changed after the user allowed this call, so it is asked again. */
  changed?: boolean;
  /** The command removes files that the agent did not make, or that are only known once it runs. */
  removal?: { foreign: string[]; unresolved: string[] };
  /** What a wider grant would allow, in words. With none, only this call can be allowed. */
  grants?: string[];
  onAnswer(answer: { allow: boolean; reason?: string; remember?: "session" | "project" }): unknown;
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
  const { script, ...rest } = input;
  if (toolName === "workflow" && typeof script === "string") {
    const others = Object.keys(rest).length > 0 ? `${JSON.stringify(rest)}\n\n` : "";
    return { question: labels.approveTool(toolName), text: others + script };
  }
  return {
    question: labels.approveTool(toolName),
    text: builtin && toolName === "codemode" ? textOf(input.code) : json,
  };
}

export function ApprovalCard(props: ApprovalCardProps): ReactElement {
  const { input, patch, grants = [], onAnswer } = props;
  const labels = useLabels();
  const { draft: reason, setDraft: setReason, busy, error, run } = useReply(props.draftKey, "");
  const { question, text } = describe(props, labels);
  const path = textOf(input.path);
  // The next card appears where the last one was, so the second half of a double click must not land on it.
  const allow = ({ detail }: MouseEvent): unknown => detail <= 1 && run(() => onAnswer({ allow: true }));
  const wider = (remember: "session" | "project", title: string): MenuAction => ({
    title,
    hint: reveal(grants.join(", ")),
    run: () => run(() => onAnswer({ allow: true, remember })),
  });
  return (
    <RequestCard
      label={labels.approval}
      title={
        <>
          <strong>{question}</strong>
          {props.agent && <span className="pw-hint pw-truncate">{labels.work.askedBy(reveal(props.agent))}</span>}
          {patch && <PathLabel path={reveal(path)} />}
        </>
      }
      error={error}
    >
      {props.changed && <Banner level="warning">{labels.changedSince}</Banner>}
      {(["foreign", "unresolved"] as const).map((kind) => {
        const listed = props.removal?.[kind].join(", ");
        return (
          listed && (
            <Banner key={kind} level="warning" title={labels.work.removal[kind]}>
              {reveal(listed)}
            </Banner>
          )
        );
      })}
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
        <Button variant="primary" disabled={busy} onClick={allow}>
          {labels.allowOnce}
        </Button>
        {grants.length > 0 && (
          <ActionMenu
            label={labels.moreGrants}
            icon={<ChevronDown />}
            actions={() => [wider("session", labels.allowSession), wider("project", labels.allowProject)]}
          />
        )}
      </Form>
    </RequestCard>
  );
}
