import type { Meta, StoryObj } from "@storybook/react-vite";
import { chinese, dark, LONG_LOG, LONG_TEXT, many, narrow } from "../foundation/states.fixtures.ts";
import { AgentDetails } from "./AgentDetails.tsx";

/** The system prompt and the tools that the model was given. */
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

export const Huge: Story = {
  args: {
    systemPrompt: LONG_LOG,
    tools: many(30, (i) => ({ name: `mcp__docs__tool_${i + 1}`, description: LONG_TEXT, parameters: {} })),
  },
};
export const Chinese: Story = { globals: chinese };
export const Narrow: Story = { globals: narrow, args: { systemPrompt: LONG_TEXT } };
export const Dark: Story = { globals: dark };
