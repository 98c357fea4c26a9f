export { type ChangeGroup, ChangeList, type ChangeListProps, type ListedChange } from "./ChangeList.tsx";
export { CodeViewer, type CodeViewerProps } from "./CodeViewer.tsx";
export { FileTabs, type FileTabsProps } from "./FileTabs.tsx";
export { FileTree, type FileTreeProps } from "./FileTree.tsx";
export { type LineComment, ReviewDiff, type ReviewDiffProps } from "./ReviewDiff.tsx";
