import type { Meta, StoryObj } from "@storybook/react-vite";
import { expect, fn } from "storybook/test";

import { BranchTree } from "./BranchTree.tsx";

const meta = {
  title: "Tree/BranchTree",
  component: BranchTree,
  args: {
    nodes: Array.from({ length: 12 }, (_, index) => ({
      at: index,
      id: `e${index}`,
      parent: index === 11 ? 8 : index - 1,
      kind: "user",
      prompt: `question ${index + 1}`,
    })),
    onView: fn(),
    actions: () => [{ title: "Fork from here", run: fn() }],
  },
  parameters: { width: 380, height: 420 },
} satisfies Meta<typeof BranchTree>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Unfolded: Story = {
  async play({ canvas, userEvent }) {
    await userEvent.click(await canvas.findByRole("button", { name: "5 more turns" }));
    await expect(await canvas.findByText("question 5")).toBeVisible();
  },
};

export const Dark: Story = { globals: { theme: "dark" } };
