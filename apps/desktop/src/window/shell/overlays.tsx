import { messageOf } from "@pi-workbench/agent-host/protocol";
import { Banner, Button, FormDialog, type FormDialogProps, type MenuAction } from "@pi-workbench/ui-kit";
import { Fragment, type ReactElement, type ReactNode } from "react";
import { create } from "zustand";

interface Toast {
  level: "info" | "error";
  message: string;
  action?: MenuAction;
}

const TOAST_MS = 10_000;

const useOverlays = create<{ dialog?: ReactNode; opened: number; toast?: Toast }>(() => ({ opened: 0 }));

export const showDialog = (dialog: ReactNode): void =>
  useOverlays.setState(({ opened }) => ({ dialog, opened: opened + 1 }));
export const closeDialog = (): void => useOverlays.setState({ dialog: undefined });
export const closeToast = (): void => useOverlays.setState({ toast: undefined });

/** Asks before something that is hard to take back. A failure is shown in the dialog. */
export const askToConfirm = (question: Omit<FormDialogProps, "onClose">): void =>
  showDialog(<FormDialog {...question} onClose={closeDialog} />);

/** An error stays until it is dismissed. */
export function showToast(toast: Toast): void {
  useOverlays.setState({ toast });
  if (toast.level === "info") setTimeout(() => useOverlays.getState().toast === toast && closeToast(), TOAST_MS);
}

/** For what the user asked for and nothing else waits on. */
export function attempt(work: unknown): void {
  Promise.resolve(work).catch(
    (error: unknown) => Object(error).code !== "cancelled" && showToast({ level: "error", message: messageOf(error) }),
  );
}

export function Overlays(): ReactElement {
  const { dialog, opened, toast } = useOverlays();
  const act = (action: MenuAction): void => {
    closeToast();
    action.run();
  };
  return (
    <>
      <Fragment key={opened}>{dialog}</Fragment>
      {toast && (
        <div className="pw-root app-toast">
          <Banner
            level={toast.level}
            action={
              toast.action && <Button onClick={() => toast.action && act(toast.action)}>{toast.action.title}</Button>
            }
            onDismiss={closeToast}
          >
            {toast.message}
          </Banner>
        </div>
      )}
    </>
  );
}
