export { ExtensionCard, type ExtensionCardLabels, type ExtensionCardProps } from "./ExtensionCard.tsx";
export { ExtensionRow, type ExtensionRowProps } from "./ExtensionRow.tsx";
export { StatusLine, type StatusLineProps } from "./StatusLine.tsx";
export { TerminalLines, type TerminalLinesProps } from "./TerminalLines.tsx";
export { WidgetList, type WidgetListProps } from "./WidgetList.tsx";
