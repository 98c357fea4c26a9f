import type { Meta, StoryObj } from "@storybook/react-vite";
import { expect, fn } from "storybook/test";
import { chinese, dark, failing, narrow } from "../foundation/states.fixtures.ts";
import { HandoffCard } from "./HandoffCard.tsx";

/** Something that only the user can do, such as signing in. */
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
export const Failed: Story = {
  args: { onAnswer: failing("The connection was lost.") },
  async play({ canvas, userEvent }) {
    await userEvent.click(canvas.getByRole("button", { name: "I've done it" }));
    await expect(await canvas.findByText("The connection was lost.")).toBeVisible();
  },
};
export const Chinese: Story = {
  globals: chinese,
  args: { title: "登录 npm", instructions: "请在你自己的终端里运行 `npm login`。" },
};
export const Narrow: Story = { globals: narrow };
export const Dark: Story = { globals: dark };
