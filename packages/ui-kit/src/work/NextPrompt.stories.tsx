import type { Meta, StoryObj } from "@storybook/react-vite";
import { expect, fn } from "storybook/test";
import { chinese, dark, LONG_TEXT, narrow } from "../foundation/states.fixtures.ts";
import { NextPrompt } from "./NextPrompt.tsx";

/** A suggestion for what to send next. */
const meta = {
  title: "Work/NextPrompt",
  component: NextPrompt,
  args: { text: "Run the tests", onUse: fn() },
} satisfies Meta<typeof NextPrompt>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Offered: Story = {
  async play({ args, canvas, userEvent }) {
    await userEvent.click(canvas.getByRole("button", { name: /Run the tests/ }));
    await expect(args.onUse).toHaveBeenCalled();
  },
};
export const Chinese: Story = { globals: chinese, args: { text: "运行测试" } };
export const Narrow: Story = { globals: narrow, args: { text: LONG_TEXT } };
export const Dark: Story = { globals: dark };
