import type { Meta, StoryObj } from "@storybook/react-vite";
import { expect, fn, waitFor } from "storybook/test";
import { chinese, dark } from "../foundation/states.fixtures.ts";
import { TerminalLines } from "./TerminalLines.tsx";

/** Lines drawn for a terminal. It reports how many columns fit, so that they can be drawn again to that width. */
const meta = {
  title: "Extensions/TerminalLines",
  component: TerminalLines,
  args: { lines: ["\u001b[1mBold to the end of its line", "and no further"], onColumns: fn() },
} satisfies Meta<typeof TerminalLines>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Measured: Story = {
  parameters: { width: 300 },
  async play({ args, canvas }) {
    await expect(canvas.getByText(/no further/).tagName).toBe("PRE");
    await waitFor(() => expect(args.onColumns).toHaveBeenCalled());
    const bold = canvas.getByText(/Bold/);
    const cell = bold.offsetWidth / bold.textContent.length;
    await expect(Math.abs(args.onColumns.mock.lastCall?.[0] - 300 / cell)).toBeLessThan(1.5);
  },
};
export const Chinese: Story = { globals: chinese, args: { lines: ["\u001b[1m构建完成", "用时 312 毫秒"] } };
export const Dark: Story = { globals: dark };
