import type { Meta, StoryObj } from "@storybook/react-vite";
import { dark } from "../foundation/states.fixtures.ts";
import { RuntimeMarks } from "./RuntimeMarks.tsx";

/** Two marks: where a session runs, and what it is doing. */
const meta = {
  title: "Runtime/RuntimeMarks",
  component: RuntimeMarks,
  args: { location: "terminal", locationLabel: "In a terminal", activity: "sleeping", activityLabel: "Sleeping" },
} satisfies Meta<typeof RuntimeMarks>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Terminal: Story = {};
export const Guess: Story = { args: { guess: true, locationLabel: "In a terminal (a guess)" } };
export const DeadPane: Story = {
  args: {
    location: "pane-dead",
    locationLabel: "In a dead pane",
    activity: "interrupted",
    activityLabel: "Interrupted",
  },
};
export const Dark: Story = { globals: dark };
