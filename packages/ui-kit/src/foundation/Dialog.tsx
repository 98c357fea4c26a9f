import { Dialog as Base } from "@base-ui/react/dialog";
import { X } from "lucide-react";
import type { ReactElement, ReactNode, RefObject } from "react";
import { IconButton } from "./Button.tsx";
import { useLabels } from "./KitProvider.tsx";

export interface DialogProps {
  title: string;
  description?: string;
  initialFocus?: RefObject<HTMLElement | null>;
  wide?: boolean;
  onClose(): void;
  children: ReactNode;
}

/** Open for as long as it is rendered. */
export function Dialog({ title, description, initialFocus, wide, onClose, children }: DialogProps): ReactElement {
  const labels = useLabels();
  return (
    <Base.Root open onOpenChange={onClose}>
      <Base.Portal>
        <Base.Backdrop className="pw-backdrop" />
        <Base.Popup className="pw-dialog" initialFocus={initialFocus} data-wide={wide || undefined}>
          <div className="pw-dialog-heading">
            <Base.Title>{title}</Base.Title>
            <IconButton label={labels.close} onClick={onClose}>
              <X />
            </IconButton>
            {description && <Base.Description>{description}</Base.Description>}
          </div>
          {children}
        </Base.Popup>
      </Base.Portal>
    </Base.Root>
  );
}
