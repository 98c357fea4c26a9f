import type { Meta, StoryObj } from "@storybook/react-vite";
import { chinese, dark, narrow } from "../foundation/states.fixtures.ts";
import { ShortcutSheet } from "./ShortcutSheet.tsx";

/** Commands with their keys. */
const meta = {
  title: "Palette/ShortcutSheet",
  component: ShortcutSheet,
  args: {
    shortcuts: [
      { title: "Commands", keys: "Ctrl+K" },
      { title: "Queue for later", keys: "Alt+Enter" },
    ],
  },
} satisfies Meta<typeof ShortcutSheet>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Light: Story = {};

export const Chinese: Story = {
  globals: chinese,
  args: {
    shortcuts: [
      { title: "命令", keys: "Ctrl+K" },
      { title: "排队稍后发送", keys: "Alt+Enter" },
    ],
  },
};
export const Narrow: Story = { globals: narrow };
export const Dark: Story = { globals: dark };
