import type { Meta, StoryObj } from "@storybook/react-vite";
import { expect } from "storybook/test";
import { chinese, dark, LONG_LOG, narrow } from "../foundation/states.fixtures.ts";
import { OutputBox } from "./OutputBox.tsx";

/** A tool's output, folded to its start or its end, with a count of what is hidden. */
const meta = {
  title: "Transcript/OutputBox",
  component: OutputBox,
  args: { text: Array.from({ length: 40 }, (_, i) => `line ${i + 1}`).join("\n") },
} satisfies Meta<typeof OutputBox>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Folded: Story = {
  async play({ canvas, userEvent }) {
    await userEvent.click(canvas.getByRole("button", { name: "Show 29 lines more" }));
    await expect(canvas.getByText(/line 40/)).toBeVisible();
  },
};

export const Empty: Story = { args: { text: "" } };
export const Huge: Story = { args: { text: LONG_LOG, keep: "end" } };
export const Chinese: Story = { globals: chinese };
export const Narrow: Story = { globals: narrow, args: { text: LONG_LOG } };
export const Dark: Story = { globals: dark };
