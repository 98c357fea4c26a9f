import type { Meta, StoryObj } from "@storybook/react-vite";
import { fn } from "storybook/test";
import { chinese, dark, narrow } from "../foundation/states.fixtures.ts";
import { WorkflowGraph } from "./WorkflowGraph.tsx";

const review = (count) =>
  Array.from({ length: count * 2 }, (_, index) => ({
    index,
    label: `module-${index % count}.ts`,
    phase: index < count ? "Scan" : "Verify",
    status: index === 3 ? "failed" : index < count * 1.3 ? "done" : index < count * 1.3 + 4 ? "running" : "unfinished",
    inputs: index < count ? [] : [index - count],
  }));

/** A workflow's calls by phase, and which results feed which. */
const meta = {
  title: "Agents/WorkflowGraph",
  component: WorkflowGraph,
  args: { label: "Graph of calls", nodes: review(10), onOpen: fn() },
} satisfies Meta<typeof WorkflowGraph>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Running: Story = {};
export const AThousandCalls: Story = { args: { nodes: review(512) } };
export const Chinese: Story = {
  globals: chinese,
  args: { nodes: review(4).map((node) => ({ ...node, phase: node.phase === "Scan" ? "扫描" : "验证" })) },
};
export const Narrow: Story = { globals: narrow };
export const Dark: Story = { globals: dark };
