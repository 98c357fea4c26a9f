import type { Meta, StoryObj } from "@storybook/react-vite";
import { expect, fn } from "storybook/test";

import { NextPrompt } from "./NextPrompt.tsx";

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
