import type { Meta, StoryObj } from "@storybook/react-vite";
import { Button } from "../foundation/Button.tsx";
import { RuntimeBar } from "./RuntimeBar.tsx";

const meta = {
  title: "Runtime/RuntimeBar",
  component: RuntimeBar,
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

export const Running: StoryObj<typeof meta> = {};
export const Waiting: StoryObj<typeof meta> = {
  args: { activity: "waiting", activityLabel: "Needs you", note: "It asks: Deploy to production?" },
};
