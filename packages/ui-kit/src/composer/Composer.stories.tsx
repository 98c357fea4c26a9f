import type { Meta, StoryObj } from "@storybook/react-vite";
import { expect, fn } from "storybook/test";
import { chinese, dark, LONG_LOG, LONG_TEXT, narrow } from "../foundation/states.fixtures.ts";
import { Composer } from "./Composer.tsx";

/** Where a prompt is written. Enter sends, Shift+Enter breaks the line, and an input method's Enter does neither. */
const meta = {
  title: "Composer/Composer",
  component: Composer,
  args: { value: "Fix the rounding", onChange: fn(), onSend: fn(), onStop: fn() },
  parameters: { controlled: ["value", "onChange"] },
} satisfies Meta<typeof Composer>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Empty: Story = { args: { value: "" } };

export const Typing: Story = {
  async play({ args, canvas, userEvent }) {
    const box = canvas.getByRole("textbox", { name: "Message" });
    for (const composition of [{ isComposing: true }, { keyCode: 229 }]) {
      box.dispatchEvent(new KeyboardEvent("keydown", { key: "Enter", bubbles: true, ...composition }));
    }
    await userEvent.type(box, "{Shift>}{Enter}{/Shift}");
    await expect(args.onSend).not.toHaveBeenCalled();
    await userEvent.type(box, "{Enter}");
    await expect(args.onSend).toHaveBeenCalledOnce();
  },
};

export const Running: Story = {
  args: { running: true },
  async play({ args, canvas, userEvent }) {
    await userEvent.click(canvas.getByRole("button", { name: "Stop" }));
    await expect(args.onStop).toHaveBeenCalled();
  },
};

export const Huge: Story = { args: { value: LONG_LOG } };
export const WithAttachments: Story = {
  args: { attachments: [{ id: "1", name: "notes.txt" }], onAttach: fn(), onRemoveAttachment: fn() },
};
export const Chinese: Story = { globals: chinese, args: { value: "修复这个问题" } };
export const Narrow: Story = {
  globals: narrow,
  args: { value: LONG_TEXT, running: true, onQueue: fn(), onAttach: fn() },
};
export const Dark: Story = { globals: dark };
