import type { Meta, StoryObj } from "@storybook/react-vite";
import { chinese, dark, narrow } from "../foundation/states.fixtures.ts";
import { TranscriptRow } from "./TranscriptRow.tsx";
import { entriesOf } from "./transcript.fixtures.ts";

/** One row of the transcript, of any kind. */
const meta = {
  title: "Transcript/TranscriptRow",
  component: TranscriptRow,
} satisfies Meta<typeof TranscriptRow>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Compaction: Story = {
  args: { row: { key: "1", kind: "summary", label: "compacted", text: "We fixed the rounding." } },
};

export const ExtensionMessage: Story = {
  args: {
    row: {
      key: "1",
      kind: "note",
      source: entriesOf([{ type: "custom_message" }])[0],
      title: "review",
      content: "No problems found.",
    },
  },
};

export const ModelChange: Story = { args: { row: { key: "1", kind: "model", model: "a-larger-model" } } };
export const Chinese: Story = { globals: chinese, args: Compaction.args };
export const Narrow: Story = { globals: narrow, args: Compaction.args };
export const Dark: Story = { globals: dark, args: Compaction.args };
