import type { ReactElement, ReactNode } from "react";
import { Dialog, type DialogProps } from "./Dialog.tsx";
import { ActionForm } from "./Form.tsx";

export interface FormDialogProps extends Omit<DialogProps, "children"> {
  submitLabel: string;
  /** The dialog closes when it succeeds. A rejection is shown, and what was typed is kept. */
  onSubmit(): unknown;
  children?: ReactNode;
}

export function FormDialog({ submitLabel, onSubmit, children, ...dialog }: FormDialogProps): ReactElement {
  const submit = async (): Promise<void> => {
    await onSubmit();
    dialog.onClose();
  };
  return (
    <Dialog {...dialog}>
      <ActionForm submitLabel={submitLabel} onSubmit={submit}>
        {children}
      </ActionForm>
    </Dialog>
  );
}
