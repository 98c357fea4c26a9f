export { AgentList, type AgentListProps, type AgentRow } from "./AgentList.tsx";
export type { GraphNode } from "./graph-layout.ts";
export { WorkflowGraph, type WorkflowGraphProps } from "./WorkflowGraph.tsx";
