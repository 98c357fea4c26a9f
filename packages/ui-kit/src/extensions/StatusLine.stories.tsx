import type { Meta, StoryObj } from "@storybook/react-vite";
import { expect } from "storybook/test";

import { StatusLine } from "./StatusLine.tsx";

const meta = {
  title: "Extensions/StatusLine",
  component: StatusLine,
  args: {
    label: "Status",
    statuses: [
      { key: "mode", text: "\u001b[33m⏸ plan" },
      { key: "turn", text: "\u001b[32m✓\u001b[39m Turn 3 complete" },
    ],
  },
} satisfies Meta<typeof StatusLine>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Two: Story = {
  async play({ canvas }) {
    await expect(canvas.getAllByRole("listitem")[1]).toHaveAttribute("title", "✓ Turn 3 complete");
  },
};
