import type { Meta, StoryObj } from "@storybook/react-vite";
import { expect, fn } from "storybook/test";
import { chinese, dark, LONG_TEXT, many, narrow } from "../foundation/states.fixtures.ts";
import { PromptQueue } from "./PromptQueue.tsx";

/** Prompts that wait for the run to end. Drag a handle, or press the arrow keys on it, to reorder them. */
const meta = {
  title: "Composer/PromptQueue",
  component: PromptQueue,
  args: {
    items: [
      { id: "1", text: "Add a test" },
      { id: "2", text: "Match this design", attachments: [{}] },
    ],
    paused: false,
    onEdit: fn(),
    onRemove: fn(),
    onMove: fn(),
    onResume: fn(),
  },
} satisfies Meta<typeof PromptQueue>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Reordered: Story = {
  async play({ args, userEvent }) {
    await userEvent.tab();
    await userEvent.keyboard("{ArrowDown}");
    await expect(args.onMove).toHaveBeenCalledWith("1", 1);
  },
};

export const Paused: Story = {
  args: { paused: true },
  async play({ args, canvas, userEvent }) {
    await userEvent.click(await canvas.findByRole("button", { name: "Resume" }));
    await expect(args.onResume).toHaveBeenCalled();
  },
};

export const Huge: Story = { args: { items: many(40, (i) => ({ id: `${i}`, text: `Migrate module ${i + 1}` })) } };
export const Chinese: Story = { globals: chinese, args: { paused: true, items: [{ id: "1", text: "再补一个测试" }] } };
export const Narrow: Story = { globals: narrow, args: { paused: true, items: [{ id: "1", text: LONG_TEXT }] } };
export const Dark: Story = { globals: dark };
