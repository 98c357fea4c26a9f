import type { ReactElement, ReactNode } from "react";
import { Disclosure } from "../foundation/Disclosure.tsx";
import { useLabels } from "../foundation/KitProvider.tsx";
import { type Status, StatusMark } from "../foundation/StatusMark.tsx";
import { builtinToolRenderers, fallbackToolRenderer, type ToolRenderer, type ToolUse } from "./renderers.tsx";

export type ToolRenderers = Record<string, ToolRenderer>;

export function rendererFor(name: string, renderers: ToolRenderers = {}): ToolRenderer {
  const table = [renderers, builtinToolRenderers].find((candidate) => Object.hasOwn(candidate, name));
  return table?.[name] ?? fallbackToolRenderer;
}

export interface ToolCallProps {
  use: ToolUse;
  status: Status;
  open: boolean;
  onToggle(open: boolean): void;
  /** By tool name. They come before the built-in ones. */
  renderers?: ToolRenderers;
  /** Shown after the renderer's own body. */
  children?: ReactNode;
}

export function ToolCall({ use, status, open, onToggle, renderers, children }: ToolCallProps): ReactElement {
  const labels = useLabels();
  const renderer = rendererFor(use.name, renderers);
  const summary = (
    <>
      <StatusMark status={status} />
      <span className="pw-tool-verb">{renderer.verb(labels, use)}</span>
      {renderer.target(use)}
    </>
  );
  return (
    <Disclosure summary={summary} open={open} onToggle={onToggle}>
      {open && renderer.body(use)}
      {children}
    </Disclosure>
  );
}
