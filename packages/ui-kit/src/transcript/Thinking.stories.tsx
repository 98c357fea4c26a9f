import type { Meta, StoryObj } from "@storybook/react-vite";
import { fn } from "storybook/test";

import { Thinking } from "./Thinking.tsx";

const meta = {
  title: "Transcript/Thinking",
  component: Thinking,
  args: { text: "A missing cent usually means **rounding**.", open: false, onToggle: fn() },
} satisfies Meta<typeof Thinking>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Folded: Story = {};

export const Streaming: Story = { args: { open: true, streaming: true } };
