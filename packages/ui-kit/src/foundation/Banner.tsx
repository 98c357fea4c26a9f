import { CircleAlert, Info, TriangleAlert, X } from "lucide-react";
import type { ReactElement, ReactNode } from "react";
import { IconButton } from "./Button.tsx";
import { useLabels } from "./KitProvider.tsx";

export interface BannerProps {
  level: "info" | "warning" | "error";
  title?: string;
  children?: ReactNode;
  action?: ReactNode;
  /** For history: a screen reader should not announce an old error as it scrolls into view. */
  silent?: boolean;
  onDismiss?(): void;
}

const ICONS = { info: Info, warning: TriangleAlert, error: CircleAlert };

export function Banner({ level, title, children, action, silent, onDismiss }: BannerProps): ReactElement {
  const labels = useLabels();
  const Icon = ICONS[level];
  return (
    <div className="pw-banner" data-level={level} role={silent ? undefined : level === "error" ? "alert" : "status"}>
      <Icon />
      <div
        className="pw-banner-text"
        tabIndex={typeof children === "string" && children.split("\n").length > 6 ? 0 : undefined}
      >
        {title && <strong>{title}</strong>}
        <span>{children}</span>
      </div>
      {action}
      {onDismiss && (
        <IconButton label={labels.dismiss} onClick={onDismiss}>
          <X />
        </IconButton>
      )}
    </div>
  );
}
