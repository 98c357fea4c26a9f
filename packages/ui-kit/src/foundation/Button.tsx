import type { ComponentProps, ReactElement } from "react";

export interface ButtonProps extends ComponentProps<"button"> {
  variant?: "primary" | "secondary" | "quiet";
}

export function Button({ variant = "secondary", className, ...props }: ButtonProps): ReactElement {
  return <button type="button" className={`pw-button ${className ?? ""}`} data-variant={variant} {...props} />;
}

export function IconButton({ label, variant = "quiet", ...props }: ButtonProps & { label: string }): ReactElement {
  return <Button variant={variant} aria-label={label} title={label} data-icon-only {...props} />;
}
