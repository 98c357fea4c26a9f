import type { Meta, StoryObj } from "@storybook/react-vite";
import { expect, fn } from "storybook/test";
import { chinese, dark, LONG_TEXT, narrow } from "../foundation/states.fixtures.ts";
import { ExtensionCard } from "./ExtensionCard.tsx";

/** A pi extension's own terminal component. While it has the focus, keys go to the extension. */
const meta = {
  title: "Extensions/ExtensionCard",
  component: ExtensionCard,
  args: {
    lines: ["Which colour?", "", "\u001b[36m> 1. Red", "  2. Blue"],
    labels: {
      title: "An extension needs you",
      keys: "Keys for the extension",
      focusedHint: "Keys go to the extension. F6 leaves.",
      blurredHint: "Click it to use the keyboard.",
      cancel: "Cancel",
    },
    onInput: fn(),
    onCancel: fn(),
  },
} satisfies Meta<typeof ExtensionCard>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Keys: Story = {
  args: { takesFocus: true },
  async play({ args, userEvent }) {
    await userEvent.keyboard("{ArrowDown}é{Tab}{Shift>}{Tab}{Enter}{/Shift}{Control>}c{ArrowLeft}{/Control}{Escape}");
    await userEvent.paste("two\nlines\u001b[201~");
    await expect(args.onInput.mock.calls.map(([data]) => data.replaceAll("\u001b", "^"))).toEqual([
      ...["^[B", "é", "\t", "^[Z", "^[13;2u", "\u0003", "^[1;5D", "^"],
      "^[200~two\nlines[201~^[201~",
    ]);
  },
};

export const LeftByKeyboard: Story = {
  async play({ args, canvas, userEvent }) {
    await userEvent.click(canvas.getByText(/Which colour/));
    await expect(canvas.getByText(/F6 leaves/)).toBeVisible();
    await userEvent.keyboard("{F6}{Enter}");
    await expect(args.onCancel).toHaveBeenCalled();
    await expect(args.onInput).not.toHaveBeenCalled();
  },
};
export const Chinese: Story = {
  globals: chinese,
  args: {
    lines: ["选哪种颜色？", "", "\u001b[36m> 1. 红色", "  2. 蓝色"],
    labels: {
      title: "扩展需要你处理",
      keys: "发给扩展的按键",
      focusedHint: "按键会发给扩展。按 F6 离开。",
      blurredHint: "点击后可使用键盘。",
      cancel: "取消",
    },
  },
};
export const Narrow: Story = { globals: narrow, args: { lines: [LONG_TEXT] } };
export const Dark: Story = { globals: dark };
