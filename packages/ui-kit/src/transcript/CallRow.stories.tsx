import type { Meta, StoryObj } from "@storybook/react-vite";
import { expect } from "storybook/test";

import { CallRow } from "./CallRow.tsx";

const meta = {
  title: "Transcript/CallRow",
  component: CallRow,
  args: {
    row: {
      key: "1",
      kind: "tool",
      call: { type: "toolCall", id: "c", name: "bash", arguments: { command: "npm test" } },
    },
  },
} satisfies Meta<typeof CallRow>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Unfinished: Story = {};

export const Running: Story = {
  args: { liveStatus: "running", liveOutput: "2 passed" },
  async play({ canvas }) {
    await expect(await canvas.findByText(/2 passed/)).toBeVisible();
  },
};

export const Dark: Story = { globals: { theme: "dark" } };
