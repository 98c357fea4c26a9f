import { Hand } from "lucide-react";
import type { ReactElement, ReactNode } from "react";
import { Banner } from "../foundation/Banner.tsx";

export interface RequestCardProps {
  label: string;
  title: ReactNode;
  error?: string;
  children: ReactNode;
}

/** The frame of anything that waits for the user. It docks above the composer, and takes no focus from it. */
export function RequestCard({ label, title, error, children }: RequestCardProps): ReactElement {
  return (
    <section className="pw-request" aria-label={label}>
      <div className="pw-request-title" role="alert">
        <Hand />
        {title}
      </div>
      {children}
      {error && <Banner level="error">{error}</Banner>}
    </section>
  );
}
