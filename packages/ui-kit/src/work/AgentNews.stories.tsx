import type { Meta, StoryObj } from "@storybook/react-vite";
import { fn } from "storybook/test";
import { chinese, dark, LONG_LOG, LONG_TEXT, narrow } from "../foundation/states.fixtures.ts";
import { AgentNews } from "./AgentNews.tsx";

/** Something that woke the agent, such as a process that ended. */
const meta = {
  title: "Work/AgentNews",
  component: AgentNews,
  args: { title: "Process", text: 'p1 "tests": exited with code 1 after 42 s\n--- stderr\n2 failed', onToggle: fn() },
  parameters: { controlled: ["open", "onToggle"] },
} satisfies Meta<typeof AgentNews>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Folded: Story = { args: { open: false } };

export const Open: Story = { args: { open: true } };
export const Huge: Story = { args: { ...Open.args, text: LONG_LOG } };
export const Chinese: Story = { globals: chinese, args: { ...Open.args, title: "进程", text: "测试已结束，2 个失败" } };
export const Narrow: Story = { globals: narrow, args: { ...Open.args, text: LONG_TEXT } };
export const Dark: Story = { globals: dark, args: Open.args };
