import type { ReactElement } from "react";

export interface TextBlockProps {
  label: string;
  children: string;
}

/** Text exactly as it is, such as a log or a file that is about to be installed. */
export function TextBlock({ label, children }: TextBlockProps): ReactElement {
  return (
    // biome-ignore lint/a11y/useSemanticElements: it is text that scrolls, not a set of fields
    <pre className="pw-text-block" role="group" aria-label={label} tabIndex={0}>
      {children}
    </pre>
  );
}
