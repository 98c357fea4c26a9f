import type { Meta, StoryObj } from "@storybook/react-vite";
import { expect, fn } from "storybook/test";
import { chinese, dark, LONG_TEXT, narrow } from "../foundation/states.fixtures.ts";
import { ExtensionRow } from "./ExtensionRow.tsx";

/** A row of the transcript that an extension has drawn for a terminal. */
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
  parameters: { controlled: ["expanded", "onToggle"] },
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
export const Chinese: Story = {
  globals: chinese,
  args: { lines: ["待办事项", "\u001b[2m还有 7 项"], labels: { expand: "展开", collapse: "收起" } },
};
export const Narrow: Story = { globals: narrow, args: { lines: [LONG_TEXT] } };
export const Dark: Story = { globals: dark };
