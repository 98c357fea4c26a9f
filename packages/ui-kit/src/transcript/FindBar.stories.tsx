import type { Meta, StoryObj } from "@storybook/react-vite";
import { expect, fn } from "storybook/test";
import { chinese, dark, narrow } from "../foundation/states.fixtures.ts";
import { FindBar } from "./FindBar.tsx";

/** Finds text in a session, and steps through the matches. */
const meta = {
  title: "Transcript/FindBar",
  component: FindBar,
  args: { text: "cent", count: 7, index: 2, onChange: fn(), onStep: fn(), onClose: fn() },
  parameters: { controlled: ["text", "onChange"] },
} satisfies Meta<typeof FindBar>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Stepped: Story = {
  async play({ args, canvas, userEvent }) {
    await userEvent.click(await canvas.findByRole("button", { name: "Later match" }));
    await expect(args.onStep).toHaveBeenCalledWith(1);
  },
};

export const NoMatch: Story = { args: { count: 0 } };

export const Empty: Story = { args: { text: "", count: undefined } };
export const Chinese: Story = { globals: chinese, args: { text: "一分钱" } };
export const Narrow: Story = { globals: narrow };
export const Dark: Story = { globals: dark };
