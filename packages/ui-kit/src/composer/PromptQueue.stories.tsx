import type { Meta, StoryObj } from "@storybook/react-vite";
import { expect, fn } from "storybook/test";

import { PromptQueue } from "./PromptQueue.tsx";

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

export const Dark: Story = { globals: { theme: "dark" } };
