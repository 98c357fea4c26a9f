import type { Meta, StoryObj } from "@storybook/react-vite";
import { expect, fn } from "storybook/test";
import { chinese, dark, many, narrow } from "../foundation/states.fixtures.ts";
import { BranchTree } from "./BranchTree.tsx";

/** A session's turns and branches, with long straight runs folded. */
const meta = {
  title: "Inspector/BranchTree",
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

export const Huge: Story = {
  args: {
    nodes: many(5000, (i) => ({
      at: i,
      id: `e${i}`,
      parent: i % 50 === 49 ? i - 3 : i - 1,
      kind: "user",
      prompt: `question ${i + 1}`,
    })),
  },
};
export const Chinese: Story = { globals: chinese };
export const Narrow: Story = { globals: narrow };
export const Dark: Story = { globals: dark };
