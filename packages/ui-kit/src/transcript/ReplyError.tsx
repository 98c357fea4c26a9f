import type { ReactElement } from "react";
import { Banner } from "../foundation/Banner.tsx";
import { Button } from "../foundation/Button.tsx";
import { useLabels } from "../foundation/KitProvider.tsx";

const CAUSES = [
  ["errorAuth", /\b401\b|unauthori[sz]ed|authentication_error|(invalid|incorrect).{0,12}api.key/i],
  ["errorRateLimit", /\b429\b|rate.?limit|too many requests/i],
  ["errorDropped", /terminated|other side closed|socket hang up|ECONNRESET|stream ended|premature|body timeout/i],
  ["errorUnreachable", /connection error|fetch failed|ECONNREFUSED|ENOTFOUND|timed out/i],
] as const;

/** Providers word their errors differently, and pi passes the text on as it came. */
function errorCause(message: string): (typeof CAUSES)[number][0] | "errorOther" {
  return CAUSES.find(([, pattern]) => pattern.test(message))?.[0] ?? "errorOther";
}

/** Many providers' errors are a status and then JSON, of which only the message is for people. */
function readable(message: string): string {
  const inner = /^(\d{3}):? \{.*"message": ?("(?:[^"\\]|\\["\\n])*")/s.exec(message);
  return inner?.[2]
    ? `${inner[1]}: ${inner[2].slice(1, -1).replace(/\\(.)/g, (_, escaped) => (escaped === "n" ? "\n" : escaped))}`
    : message;
}

export interface ReplyErrorProps {
  message: string;
  onChangeKey?(): void;
}

export function ReplyError({ message, onChangeKey }: ReplyErrorProps): ReactElement {
  const labels = useLabels();
  const cause = errorCause(message);
  const action = cause === "errorAuth" && onChangeKey && <Button onClick={onChangeKey}>{labels.changeKey}</Button>;
  return (
    <Banner level="error" title={labels[cause]} action={action} silent>
      {readable(message)}
    </Banner>
  );
}
