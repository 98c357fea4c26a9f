import type { Meta, StoryObj } from "@storybook/react-vite";
import { chinese, dark, LONG_LOG, LONG_PATH, LONG_TEXT, narrow } from "../foundation/states.fixtures.ts";
import { UserMessage } from "./UserMessage.tsx";

/** What the user sent. A long one is folded. */
const meta = {
  title: "Transcript/UserMessage",
  component: UserMessage,
  args: { content: "Why does the total lose a cent?" },
} satisfies Meta<typeof UserMessage>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Saved: Story = {};

export const Pending: Story = { args: { pending: true } };
export const Huge: Story = { args: { content: LONG_LOG } };
export const Chinese: Story = { globals: chinese, args: { content: "总额为什么少了一分钱？" } };
export const Narrow: Story = { globals: narrow, args: { content: `${LONG_TEXT}, in ${LONG_PATH}` } };
export const Dark: Story = { globals: dark };
