import type { Meta, StoryObj } from "@storybook/react-vite";

import { AgentDetails } from "./AgentDetails.tsx";

const meta = {
  title: "Inspector/AgentDetails",
  component: AgentDetails,
  args: {
    systemPrompt: "You are a coding assistant.",
    tools: [{ name: "read", description: "Read a file", parameters: { type: "object" } }],
  },
} satisfies Meta<typeof AgentDetails>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Recorded: Story = {};

export const NotRecorded: Story = { args: { systemPrompt: null, tools: [] } };

export const Dark: Story = { globals: { theme: "dark" } };
