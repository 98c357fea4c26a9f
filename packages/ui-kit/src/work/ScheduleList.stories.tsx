import type { Meta, StoryObj } from "@storybook/react-vite";
import { expect, fn } from "storybook/test";
import { chinese, dark, LONG_TEXT, narrow } from "../foundation/states.fixtures.ts";
import { ScheduleList } from "./ScheduleList.tsx";

/** Prompts that will be sent later, once or repeatedly. */
const meta = {
  title: "Work/ScheduleList",
  component: ScheduleList,
  args: {
    onRemove: fn(),
    jobs: [
      { id: 1, prompt: "Check CI", when: "every 10m", repeats: true, nextAt: Date.now() + 600_000 },
      { id: 2, prompt: "Write the summary", when: "in 2d", repeats: false, nextAt: Date.now() + 172_800_000 },
    ],
  },
} satisfies Meta<typeof ScheduleList>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Two: Story = {
  async play({ args, canvas, userEvent }) {
    await userEvent.click(canvas.getByRole("button", { name: "Remove Check CI" }));
    await expect(args.onRemove).toHaveBeenCalledWith(1);
  },
};
export const Chinese: Story = { globals: chinese, args: { jobs: [{ ...meta.args.jobs[0], prompt: "检查 CI" }] } };
export const Narrow: Story = { globals: narrow, args: { jobs: [{ ...meta.args.jobs[0], prompt: LONG_TEXT }] } };
export const Dark: Story = { globals: dark };
