import type { Meta, StoryObj } from "@storybook/react-vite";
import { Button } from "../foundation/Button.tsx";
import { chinese, dark, narrow } from "../foundation/states.fixtures.ts";
import { RuntimeBar } from "./RuntimeBar.tsx";

/** Says where a session runs when that is not in this window, with what can be done about it. */
const meta = {
  title: "Runtime/RuntimeBar",
  component: RuntimeBar,
  argTypes: { children: { control: false } },
  args: {
    location: "pane-detached",
    locationLabel: "In a detached pane",
    activity: "running",
    activityLabel: "Running",
    detail: "work · pid 4120",
    note: "What you send goes to that pi. Approval modes don't apply to it.",
    children: <Button>Continue here</Button>,
  },
} satisfies Meta<typeof RuntimeBar>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Running: Story = {};
export const Waiting: Story = {
  args: { activity: "waiting", activityLabel: "Needs you", note: "It asks: Deploy to production?" },
};
export const Chinese: Story = {
  globals: chinese,
  args: {
    locationLabel: "在已分离的窗格中",
    activityLabel: "运行中",
    note: "你发送的内容会交给那个 pi。",
    children: <Button>在这里继续</Button>,
  },
};
export const Narrow: Story = { globals: narrow };
export const Dark: Story = { globals: dark };
