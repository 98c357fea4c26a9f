import type { Meta, StoryObj } from "@storybook/react-vite";
import { expect, fn } from "storybook/test";

import { Composer } from "./Composer.tsx";

const meta = {
  title: "Composer/Composer",
  component: Composer,
  args: { value: "修复这个问题", onChange: fn(), onSend: fn(), onStop: fn() },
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

export const Dark: Story = { globals: { theme: "dark" } };
