import type { Meta, StoryObj } from "@storybook/react-vite";
import { expect } from "storybook/test";
import { Blocks } from "./Blocks.tsx";

/** What `CodeViewer` and `ReviewDiff` scroll in: runs of lines, of which only those on screen exist. */
const meta = {
  title: "Workspace/Blocks",
  component: Blocks,
  args: { label: "Lines", count: 10_000, linesIn: () => 1, children: (index) => `Block ${index + 1}` },
  parameters: { height: 240 },
} satisfies Meta<typeof Blocks>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Huge: Story = {
  async play({ canvas }) {
    await expect(await canvas.findByText("Block 1")).toBeVisible();
    await expect(canvas.queryByText("Block 500")).toBeNull();
  },
};
