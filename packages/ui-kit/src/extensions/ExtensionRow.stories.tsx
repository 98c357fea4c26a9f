import type { Meta, StoryObj } from "@storybook/react-vite";
import { expect, fn } from "storybook/test";

import { ExtensionRow } from "./ExtensionRow.tsx";

const meta = {
  title: "Extensions/ExtensionRow",
  component: ExtensionRow,
  args: {
    lines: ["\u001b[1mtodo\u001b[22m list", "\u001b[2m7 more"],
    labels: { expand: "Expand", collapse: "Collapse" },
    expandable: true,
    expanded: false,
    onToggle: fn(),
  },
} satisfies Meta<typeof ExtensionRow>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Expandable: Story = {
  async play({ args, canvas, userEvent }) {
    await userEvent.click(canvas.getByRole("button", { name: "Expand" }));
    await expect(args.onToggle).toHaveBeenCalledWith(true);
  },
};

export const Whole: Story = { args: { expandable: false } };
