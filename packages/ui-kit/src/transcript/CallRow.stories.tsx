import type { Meta, StoryObj } from "@storybook/react-vite";
import { expect } from "storybook/test";
import { chinese, dark } from "../foundation/states.fixtures.ts";
import { CallRow } from "./CallRow.tsx";

/** A tool call in the transcript, joined with its result or its live output. */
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

export const Waiting: Story = { args: { ...Running.args, liveStatus: "waiting", liveOutput: undefined } };
export const Chinese: Story = { globals: chinese, args: Running.args };
export const Dark: Story = { globals: dark, args: Running.args };
