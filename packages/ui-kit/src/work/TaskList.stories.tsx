import type { Meta, StoryObj } from "@storybook/react-vite";
import { expect, fn } from "storybook/test";

import { TaskList } from "./TaskList.tsx";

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
