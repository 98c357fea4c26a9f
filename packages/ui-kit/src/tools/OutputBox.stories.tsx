import type { Meta, StoryObj } from "@storybook/react-vite";
import { expect } from "storybook/test";

import { OutputBox } from "./OutputBox.tsx";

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
