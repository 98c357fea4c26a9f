import type { Meta, StoryObj } from "@storybook/react-vite";
import { expect } from "storybook/test";
import { chinese, dark, LONG_TEXT, many, narrow } from "../foundation/states.fixtures.ts";
import { StatusLine } from "./StatusLine.tsx";

/** The short statuses that extensions set. */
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
export const Chinese: Story = {
  globals: chinese,
  args: { statuses: [{ key: "turn", text: "\u001b[32m✓\u001b[39m 第 3 轮已完成" }] },
};
export const Narrow: Story = {
  globals: narrow,
  args: { statuses: many(4, (i) => ({ key: `${i}`, text: LONG_TEXT })) },
};
export const Dark: Story = { globals: dark };
