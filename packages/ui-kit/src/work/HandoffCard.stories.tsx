import type { Meta, StoryObj } from "@storybook/react-vite";
import { expect, fn } from "storybook/test";

import { HandoffCard } from "./HandoffCard.tsx";

const meta = {
  title: "Work/HandoffCard",
  component: HandoffCard,
  args: { title: "Sign in to npm", instructions: "Run `npm login` in your own terminal.", onAnswer: fn() },
} satisfies Meta<typeof HandoffCard>;
export default meta;
type Story = StoryObj<typeof meta>;

export const SignIn: Story = {
  async play({ args, canvas, userEvent }) {
    await userEvent.click(canvas.getByRole("button", { name: "I've done it" }));
    await expect(args.onAnswer).toHaveBeenCalledWith({ done: true, note: "" });
  },
};
