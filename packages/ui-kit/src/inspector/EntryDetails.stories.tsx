import type { Meta, StoryObj } from "@storybook/react-vite";
import { expect } from "storybook/test";
import { chinese, dark, narrow } from "../foundation/states.fixtures.ts";
import { bugFix, entriesOf } from "../transcript/transcript.fixtures.ts";
import { EntryDetails } from "./EntryDetails.tsx";

/** One entry of a session file: its model, usage, arguments and raw JSON. */
const meta = {
  title: "Inspector/EntryDetails",
  component: EntryDetails,
  args: { entry: entriesOf(bugFix)[1].entry },
} satisfies Meta<typeof EntryDetails>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Reply: Story = {};

export const ToolCall: Story = {
  args: { toolCallId: "read", result: entriesOf(bugFix)[2].entry },
  async play({ canvas }) {
    await expect(await canvas.findByText("Arguments")).toBeVisible();
  },
};

export const Chinese: Story = { globals: chinese };
export const Narrow: Story = { globals: narrow };
export const Dark: Story = { globals: dark };
