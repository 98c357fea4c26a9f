import type { Meta, StoryObj } from "@storybook/react-vite";
import { expect, fn, waitFor } from "storybook/test";

import { TerminalLines } from "./TerminalLines.tsx";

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
