import type { ReactNode } from "react";
import { useLabels } from "../foundation/KitProvider.tsx";
import { StatusMark } from "../foundation/StatusMark.tsx";
import { rendererFor, type ToolRenderers } from "./ToolCall.tsx";

export interface NestedCall {
  id: string;
  name: string;
  arguments?: unknown;
  status: "running" | "ok" | "error" | "unfinished";
  error?: string;
}

const MARKS = { running: "running", ok: "done", error: "failed", unfinished: "unfinished" } as const;

/** The calls that a tool such as codemode made itself. pi keeps their arguments and outcome, not their output. */
export function NestedCalls({
  calls,
  renderers,
}: {
  calls: NestedCall[] | undefined;
  renderers?: ToolRenderers;
}): ReactNode {
  const labels = useLabels();
  if (!calls?.length) return null;
  return (
    <ul className="pw-nested">
      {calls.map(({ id, name, arguments: input, status, error }) => {
        const use = { name, input: Object(input), failed: status === "error" };
        const renderer = rendererFor(name, renderers);
        return (
          <li key={id}>
            <StatusMark status={MARKS[status] ?? "unfinished"} />
            <span className="pw-tool-verb">{renderer.verb(labels, use)}</span>
            {renderer.target(use)}
            {error && (
              <span className="pw-hint pw-truncate" title={error}>
                {error}
              </span>
            )}
          </li>
        );
      })}
    </ul>
  );
}
