import type { ReactElement } from "react";
import { Banner } from "../foundation/Banner.tsx";
import { Dialog } from "../foundation/Dialog.tsx";
import { useLabels } from "../foundation/KitProvider.tsx";
import { useAction } from "../foundation/use-action.ts";

export type TrustChoice = "once" | "always" | "parent" | "no";

export interface TrustDialogProps {
  folder: string;
  parentFolder: string | null;
  onAnswer(choice: TrustChoice): unknown;
  /** Closed without an answer. */
  onCancel(): void;
}

export function TrustDialog({ folder, parentFolder, onAnswer, onCancel }: TrustDialogProps): ReactElement {
  const labels = useLabels();
  const { busy, error, run } = useAction();
  const choice = (value: TrustChoice, name: string, hint: string): ReactElement => (
    <button type="button" className="pw-choice" disabled={busy} onClick={() => run(() => onAnswer(value))}>
      <strong>{name}</strong> <span className="pw-hint">{hint}</span>
    </button>
  );
  return (
    <Dialog title={labels.trustTitle} description={labels.trustExplanation} onClose={onCancel}>
      <div className="pw-request-subject">
        <pre>{folder}</pre>
      </div>
      <div className="pw-question">
        {choice("once", labels.trustOnce, labels.trustOnceHint)}
        {choice("always", labels.trustAlways, labels.trustAlwaysHint)}
        {parentFolder !== null && choice("parent", labels.trustParent, labels.trustParentHint(parentFolder))}
        {choice("no", labels.trustNo, labels.trustNoHint)}
      </div>
      {error && <Banner level="error">{error}</Banner>}
    </Dialog>
  );
}
