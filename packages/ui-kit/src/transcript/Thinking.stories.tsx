import type { Meta, StoryObj } from "@storybook/react-vite";
import { fn } from "storybook/test";
import { chinese, dark, LONG_TEXT, narrow } from "../foundation/states.fixtures.ts";
import { Thinking } from "./Thinking.tsx";

/** The model's reasoning, folded by default. */
const meta = {
  title: "Transcript/Thinking",
  component: Thinking,
  args: { text: "A missing cent usually means **rounding**.", open: false, onToggle: fn() },
  parameters: { controlled: ["open", "onToggle"] },
} satisfies Meta<typeof Thinking>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Folded: Story = {};

export const Streaming: Story = { args: { open: true, streaming: true } };
export const Chinese: Story = {
  globals: chinese,
  args: { ...Streaming.args, text: "少一分钱，通常是**舍入**造成的。" },
};
export const Narrow: Story = { globals: narrow, args: { ...Streaming.args, text: LONG_TEXT } };
export const Dark: Story = { globals: dark, args: Streaming.args };
