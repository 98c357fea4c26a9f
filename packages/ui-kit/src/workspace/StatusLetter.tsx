import type { ReactElement } from "react";
import { useLabels } from "../foundation/KitProvider.tsx";

const LETTERS = { added: "A", modified: "M", deleted: "D", renamed: "R", conflicted: "!", untracked: "U", ignored: "" };

export type GitStatus = keyof typeof LETTERS;

export function StatusLetter({ status }: { status: GitStatus }): ReactElement {
  const name = useLabels().gitStatus[status];
  return (
    <span className="pw-status-letter" data-status={status} role="img" aria-label={name} title={name}>
      {LETTERS[status]}
    </span>
  );
}
