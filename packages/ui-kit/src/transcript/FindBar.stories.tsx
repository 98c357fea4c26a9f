import type { Meta, StoryObj } from "@storybook/react-vite";
import { expect, fn } from "storybook/test";

import { FindBar } from "./FindBar.tsx";

const meta = {
  title: "Transcript/FindBar",
  component: FindBar,
  args: { text: "cent", count: 7, index: 2, onChange: fn(), onStep: fn(), onClose: fn() },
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

export const Dark: Story = { globals: { theme: "dark" } };
