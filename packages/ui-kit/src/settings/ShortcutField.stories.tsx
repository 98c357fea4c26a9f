import type { Meta, StoryObj } from "@storybook/react-vite";
import { expect, fn } from "storybook/test";
import { ShortcutField } from "./ShortcutField.tsx";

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
