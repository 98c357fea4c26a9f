import type { Meta, StoryObj } from "@storybook/react-vite";
import { expect, fn } from "storybook/test";
import { chinese, dark, LONG_TEXT, narrow } from "../foundation/states.fixtures.ts";
import { GoalBar } from "./GoalBar.tsx";

/** A goal that the agent works towards, with the turns and money that it has used. */
const meta = {
  title: "Work/GoalBar",
  component: GoalBar,
  args: {
    objective: "Make the test suite pass",
    status: "active",
    turns: 3,
    maxTurns: 20,
    cost: 0.42,
    maxCost: 5,
    onAction: fn(),
  },
} satisfies Meta<typeof GoalBar>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Working: Story = {
  async play({ args, canvas, userEvent }) {
    await userEvent.click(canvas.getByRole("button", { name: "Pause the goal" }));
    await expect(args.onAction).toHaveBeenCalledWith("pause");
  },
};

export const Blocked: Story = { args: { status: "blocked", report: "The database password is missing." } };

export const Done: Story = { args: { status: "done", report: "npm test: 214 passed." } };
export const Chinese: Story = { globals: chinese, args: { objective: "让测试全部通过" } };
export const Narrow: Story = { globals: narrow, args: { objective: LONG_TEXT } };
export const Dark: Story = { globals: dark };
