import type { Meta, StoryObj } from "@storybook/react-vite";

import { UserMessage } from "./UserMessage.tsx";

const meta = {
  title: "Transcript/UserMessage",
  component: UserMessage,
  args: { content: "Why does the total lose a cent?" },
} satisfies Meta<typeof UserMessage>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Saved: Story = {};

export const Pending: Story = { args: { pending: true } };
