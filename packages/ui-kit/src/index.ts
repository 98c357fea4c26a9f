export * from "./ansi/index.ts";
export { CodeBlock, type CodeBlockProps } from "./code/CodeBlock.tsx";
export { type Highlighter, type Token, workerHighlighter } from "./code/highlighter.ts";
export type { AttachmentChip } from "./composer/Attachments.tsx";
export { Composer, type ComposerProps } from "./composer/Composer.tsx";
export type { Completion } from "./composer/completion.ts";
export { type ModelOption, ModelPicker, type ModelPickerProps } from "./composer/ModelPicker.tsx";
export { PromptQueue, type PromptQueueProps } from "./composer/PromptQueue.tsx";
export { SessionStats, type SessionStatsProps } from "./composer/SessionStats.tsx";
export { SwitchMenu, type SwitchMenuProps } from "./composer/SwitchMenu.tsx";
export { ThinkingPicker, type ThinkingPickerProps } from "./composer/ThinkingPicker.tsx";
export { DiffView, type DiffViewProps } from "./diff/DiffView.tsx";
export type { DiffLine } from "./diff/diff-lines.ts";
export * from "./extensions/index.ts";
export { ActionMenu, type ActionMenuProps, type MenuAction } from "./foundation/ActionMenu.tsx";
export { Banner, type BannerProps } from "./foundation/Banner.tsx";
export { Button, type ButtonProps, IconButton } from "./foundation/Button.tsx";
export { ChoiceMenu, type ChoiceMenuProps } from "./foundation/ChoiceMenu.tsx";
export { CopyButton } from "./foundation/CopyButton.tsx";
export { Dialog, type DialogProps } from "./foundation/Dialog.tsx";
export { EmptyState, type EmptyStateProps } from "./foundation/EmptyState.tsx";
export { ErrorBoundary, type ErrorBoundaryProps } from "./foundation/ErrorBoundary.tsx";
export {
  ActionForm,
  type ActionFormProps,
  Form,
  type FormProps,
  TextField,
  type TextFieldProps,
} from "./foundation/Form.tsx";
export { FormDialog, type FormDialogProps } from "./foundation/FormDialog.tsx";
export { KitProvider, type KitProviderProps } from "./foundation/KitProvider.tsx";
export { englishLabels, type Labels } from "./foundation/labels.ts";
export { chineseLabels } from "./foundation/labels.zh.ts";
export { dollars, shortCount } from "./foundation/numbers.ts";
export { PaneDivider, type PaneDividerProps } from "./foundation/PaneDivider.tsx";
export { PathLabel } from "./foundation/PathLabel.tsx";
export { Segmented, type SegmentedProps } from "./foundation/Segmented.tsx";
export { type Status, StatusMark } from "./foundation/StatusMark.tsx";
export { TextDialog, type TextDialogProps } from "./foundation/TextDialog.tsx";
export { type Action, useAction } from "./foundation/use-action.ts";
export { AgentDetails, type AgentDetailsProps } from "./inspector/AgentDetails.tsx";
export { EntryDetails, type EntryDetailsProps } from "./inspector/EntryDetails.tsx";
export { DamageNotice, type DamageNoticeProps } from "./library/DamageNotice.tsx";
export { Markdown, type MarkdownProps } from "./markdown/Markdown.tsx";
export { CommandPalette, type CommandPaletteProps } from "./palette/CommandPalette.tsx";
export { ShortcutSheet } from "./palette/ShortcutSheet.tsx";
export { ApprovalCard, type ApprovalCardProps } from "./requests/ApprovalCard.tsx";
export { PlanCard } from "./requests/PlanCard.tsx";
export { QuestionCard, type QuestionCardProps } from "./requests/QuestionCard.tsx";
export { type TrustChoice, TrustDialog, type TrustDialogProps } from "./requests/TrustDialog.tsx";
export { RuntimeBar, type RuntimeBarProps } from "./runtime/RuntimeBar.tsx";
export { RuntimeMarks, type RuntimeMarksProps } from "./runtime/RuntimeMarks.tsx";
export { SearchView, type SearchViewProps } from "./search/SearchView.tsx";
export { type FolderListing, FolderPicker, type FolderPickerProps } from "./setup/FolderPicker.tsx";
export { ModelSetup, type ModelSetupProps } from "./setup/ModelSetup.tsx";
export { SessionList, type SessionListProps } from "./sidebar/SessionList.tsx";
export type { ListedSession, MachineSessions } from "./sidebar/sidebar-rows.ts";
export type { ToolRenderer, ToolUse } from "./tools/renderers.tsx";
export { ToolCall, type ToolCallProps, type ToolRenderers } from "./tools/ToolCall.tsx";
export { FindBar, type FindBarProps } from "./transcript/FindBar.tsx";
export type { RowAction, RowSubject, TranscriptHooks } from "./transcript/reader.ts";
export type { TranscriptEntry } from "./transcript/rows.ts";
export { Transcript, type TranscriptProps } from "./transcript/Transcript.tsx";
export { UserMessage, type UserMessageProps } from "./transcript/UserMessage.tsx";
export type { EarlierHistory } from "./transcript/use-rows.ts";
export type { TranscriptPlace } from "./transcript/use-scrolling.ts";
export { BranchTree, type BranchTreeProps } from "./tree/BranchTree.tsx";
export type { TreeTurn } from "./tree/tree-rows.ts";
export { UsageCharts, type UsageChartsProps } from "./usage/UsageCharts.tsx";
