import type { MessageRenderer, Theme } from "@earendil-works/pi-coding-agent";
import { type Component, Text } from "@earendil-works/pi-tui";
import { oneLine } from "./text.ts";
import type { Tool } from "./tool.ts";

export function textOf(content: string | readonly { type: string; text?: string }[]): string {
  return typeof content === "string" ? content : content.flatMap(({ text }) => text ?? []).join("\n");
}

function folded(text: string, expanded: boolean, theme: Theme, indent: number): Component {
  const [first = "", ...rest] = text.split("\n");
  const more = rest.length > 0 ? theme.fg("muted", ` (+${rest.length} lines)`) : "";
  return new Text(expanded ? text : oneLine(first, 200) + more, indent, 0);
}

/** For a terminal: one line for the call and one for its result, until the user expands them. */
export function compactly(tool: Tool): Tool {
  return {
    renderCall(input, theme, { expanded }) {
      const texts = Object.values(input ?? {}).filter((value) => typeof value === "string");
      const detail = expanded ? JSON.stringify(input, null, 2) : oneLine(texts[0] ?? "", 80);
      return new Text(`${theme.fg("toolTitle", theme.bold(tool.name))} ${theme.fg("muted", detail)}`, 0, 0);
    },
    renderResult: ({ content }, { expanded }, theme) => folded(textOf(content), expanded, theme, 0),
    ...tool,
  };
}

export const compactMessage: MessageRenderer = ({ content }, { expanded }, theme) =>
  folded(textOf(content), expanded, theme, 1);
