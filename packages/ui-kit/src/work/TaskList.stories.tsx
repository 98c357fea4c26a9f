import type { Meta, StoryObj } from "@storybook/react-vite";
import { expect, fn } from "storybook/test";
import { chinese, dark, LONG_TEXT, many, narrow } from "../foundation/states.fixtures.ts";
import { TaskList } from "./TaskList.tsx";

/** The agent's tasks, which fold to the one under way. */
const meta = {
  title: "Work/TaskList",
  component: TaskList,
  args: {
    onClear: fn(),
    tasks: [
      { id: 1, title: "Reproduce the failure", status: "done" },
      { id: 2, title: "Fix the parser", status: "in_progress" },
      { id: 3, title: "Release", status: "blocked", note: "Needs a token" },
      { id: 4, title: "Update the docs", status: "pending" },
    ],
  },
} satisfies Meta<typeof TaskList>;
export default meta;
type Story = StoryObj<typeof meta>;

export const UnderWay: Story = {
  async play({ canvas, userEvent }) {
    await userEvent.click(canvas.getByRole("button", { name: /1 of 4 done/ }));
    await expect(canvas.queryByRole("list")).toBeNull();
    await userEvent.click(canvas.getByRole("button", { name: /Fix the parser/ }));
  },
};
export const Huge: Story = {
  args: { tasks: many(60, (id) => ({ id, title: `Migrate module ${id + 1}`, status: id < 20 ? "done" : "pending" })) },
};
export const Chinese: Story = {
  globals: chinese,
  args: {
    tasks: [
      { id: 1, title: "复现问题", status: "done" },
      { id: 2, title: "修复解析器", status: "in_progress" },
    ],
  },
};
export const Narrow: Story = { globals: narrow, args: { tasks: [{ id: 1, title: LONG_TEXT, status: "in_progress" }] } };
export const Dark: Story = { globals: dark };
