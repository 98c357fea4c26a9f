import type { Meta, StoryObj } from "@storybook/react-vite";
import { expect, fn } from "storybook/test";
import { chinese, dark } from "../foundation/states.fixtures.ts";
import { ShortcutField } from "./ShortcutField.tsx";

/** Shows a shortcut, and records the next keys pressed in its place. */
const meta = {
  title: "Settings/ShortcutField",
  component: ShortcutField,
  args: { keys: "Ctrl+K", onRecord: fn() },
} satisfies Meta<typeof ShortcutField>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Recording: Story = {
  async play({ args, canvas, userEvent }) {
    await userEvent.click(canvas.getByRole("button"));
    await userEvent.keyboard("{Control>}p{/Control}");
    await expect(args.onRecord).toHaveBeenCalledWith(expect.objectContaining({ key: "p", ctrlKey: true }));
  },
};
export const Empty: Story = { args: { keys: "" } };
export const Chinese: Story = { globals: chinese, args: { keys: "" } };
export const Dark: Story = { globals: dark };
