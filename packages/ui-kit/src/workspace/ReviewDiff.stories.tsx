import type { Meta, StoryObj } from "@storybook/react-vite";
import { expect, fn } from "storybook/test";
import { patch } from "../diff/diff.fixtures.ts";
import { chinese, dark, narrow } from "../foundation/states.fixtures.ts";
import { ReviewDiff } from "./ReviewDiff.tsx";

/** One file's diff, unified or side by side, with comments on lines. */
const meta = {
  title: "Workspace/ReviewDiff",
  component: ReviewDiff,
  args: { patch, path: "src/split.ts", onComment: fn() },
  parameters: { height: 420 },
} satisfies Meta<typeof ReviewDiff>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Unified: Story = {
  async play({ canvas, userEvent, args }) {
    const [line] = await canvas.findAllByRole("button", { name: /^Comment on line/ });
    await userEvent.click(line);
    await userEvent.keyboard("?");
    await expect(args.onComment).toHaveBeenCalledWith(expect.objectContaining({ side: "new", text: "?" }));
  },
};

export const Split: Story = {
  args: { split: true },
  async play({ canvas }) {
    await expect((await canvas.findAllByRole("mark")).map((mark) => mark.textContent)).toContain("floor");
  },
};

export const Long: Story = {
  args: { patch: `@@ -0,0 +1,5000 @@\n${"+another line\n".repeat(5000)}`, path: "notes.txt" },
  async play({ canvas }) {
    await expect((await canvas.findAllByText("another line")).length).toBeLessThan(100);
  },
};

export const Chinese: Story = { globals: chinese };
export const Narrow: Story = { globals: narrow };
export const Dark: Story = { globals: dark };
