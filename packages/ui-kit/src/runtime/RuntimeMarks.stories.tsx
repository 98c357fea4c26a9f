import type { Meta, StoryObj } from "@storybook/react-vite";
import { RuntimeMarks } from "./RuntimeMarks.tsx";

const meta = {
  title: "Runtime/RuntimeMarks",
  component: RuntimeMarks,
  args: { location: "terminal", locationLabel: "In a terminal", activity: "sleeping", activityLabel: "Sleeping" },
} satisfies Meta<typeof RuntimeMarks>;
export default meta;

export const Terminal: StoryObj<typeof meta> = {};
export const Guess: StoryObj<typeof meta> = { args: { guess: true, locationLabel: "In a terminal (a guess)" } };
export const DeadPane: StoryObj<typeof meta> = {
  args: {
    location: "pane-dead",
    locationLabel: "In a dead pane",
    activity: "interrupted",
    activityLabel: "Interrupted",
  },
};
