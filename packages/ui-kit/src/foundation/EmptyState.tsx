import type { ReactElement, ReactNode } from "react";

export interface EmptyStateProps {
  icon?: ReactNode;
  title: string;
  description?: ReactNode;
  /** Buttons for what to do next. */
  children?: ReactNode;
}

export function EmptyState({ icon, title, description, children }: EmptyStateProps): ReactElement {
  return (
    <div className="pw-empty">
      {icon}
      <h2>{title}</h2>
      {description && <p>{description}</p>}
      {children && <div className="pw-actions">{children}</div>}
    </div>
  );
}
