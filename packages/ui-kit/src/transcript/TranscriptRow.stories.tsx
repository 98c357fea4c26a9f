import type { Meta, StoryObj } from "@storybook/react-vite";

import { TranscriptRow } from "./TranscriptRow.tsx";
import { entriesOf } from "./transcript.fixtures.ts";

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
