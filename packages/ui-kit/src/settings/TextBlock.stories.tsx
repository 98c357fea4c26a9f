import type { Meta, StoryObj } from "@storybook/react-vite";
import { chinese, dark, LONG_LOG, LONG_PATH, narrow } from "../foundation/states.fixtures.ts";
import { TextBlock } from "./TextBlock.tsx";

/** Plain text in a box that scrolls, such as a log. */
const meta = {
  title: "Settings/TextBlock",
  component: TextBlock,
  args: { label: "Log", children: "## Versions\npi: 1.11.0\n<b>stays text</b>" },
} satisfies Meta<typeof TextBlock>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Log: Story = {};
export const Huge: Story = { args: { children: LONG_LOG } };
export const Chinese: Story = { globals: chinese, args: { label: "日志", children: "已连接到服务器。" } };
export const Narrow: Story = { globals: narrow, args: { children: LONG_PATH } };
export const Dark: Story = { globals: dark };
