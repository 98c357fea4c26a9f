import type { Meta, StoryObj } from "@storybook/react-vite";
import { fn } from "storybook/test";

import { AgentNews } from "./AgentNews.tsx";

const meta = {
  title: "Work/AgentNews",
  component: AgentNews,
  args: { title: "Process", text: 'p1 "tests": exited with code 1 after 42 s\n--- stderr\n2 failed', onToggle: fn() },
} satisfies Meta<typeof AgentNews>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Folded: Story = { args: { open: false } };

export const Open: Story = { args: { open: true } };
