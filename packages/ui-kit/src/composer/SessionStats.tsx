import { GitBranch } from "lucide-react";
import type { ReactElement } from "react";
import { useLabels } from "../foundation/KitProvider.tsx";
import { dollars, shortCount } from "../foundation/numbers.ts";

export interface SessionStatsProps {
  branch?: string | null;
  contextTokens?: number | null;
  contextWindow?: number | null;
  tokens?: number;
  cost?: number;
}

export function SessionStats({ branch, contextTokens, contextWindow, tokens, cost }: SessionStatsProps): ReactElement {
  const labels = useLabels();
  const used = contextTokens && contextWindow ? contextTokens / contextWindow : undefined;
  return (
    <div className="pw-stats pw-hint">
      <span className="pw-stats-branch">
        {branch && (
          <>
            <GitBranch role="img" aria-label={labels.gitBranch} />
            <span className="pw-truncate">{branch}</span>
          </>
        )}
      </span>
      {Boolean(contextTokens) && (
        <span
          data-full={(used ?? 0) > 0.8 || undefined}
          title={`${contextTokens?.toLocaleString("en")} / ${contextWindow?.toLocaleString("en") ?? "?"}`}
        >
          {labels.contextUsed(used === undefined ? shortCount(contextTokens ?? 0) : `${Math.ceil(used * 100)}%`)}
        </span>
      )}
      {Boolean(tokens) && <span>{labels.tokenCount(shortCount(tokens ?? 0))}</span>}
      {Boolean(cost) && <span>{dollars(cost ?? 0)}</span>}
    </div>
  );
}
