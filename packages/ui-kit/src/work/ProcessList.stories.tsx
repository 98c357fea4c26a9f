import type { Meta, StoryObj } from "@storybook/react-vite";
import { expect, fn } from "storybook/test";
import { chinese, dark, LONG_TEXT, narrow } from "../foundation/states.fixtures.ts";
import { ProcessList } from "./ProcessList.tsx";

/** Background processes, with their state and the addresses that they serve. */
const meta = {
  title: "Work/ProcessList",
  component: ProcessList,
  args: {
    selected: "p1",
    onSelect: fn(),
    onStop: fn(),
    processes: [
      {
        id: "p1",
        title: "web",
        command: "npm run dev",
        state: "running",
        startedAt: Date.now() - 95_000,
        urls: ["http://localhost:5173/"],
      },
      {
        id: "p2",
        title: "tests",
        command: "npm test",
        state: "failed",
        exitCode: 1,
        startedAt: 0,
        endedAt: 42_000,
        urls: [],
      },
      { id: "p3", title: "build", command: "make", state: "exited", startedAt: 0, endedAt: 8000, urls: [] },
    ],
  },
  parameters: { controlled: ["selected", "onSelect"] },
} satisfies Meta<typeof ProcessList>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Mixed: Story = {
  async play({ args, canvas, userEvent }) {
    await userEvent.click(canvas.getByRole("button", { name: "Stop web" }));
    await expect(args.onStop).toHaveBeenCalledWith("p1");
  },
};
export const Chinese: Story = { globals: chinese };
export const Narrow: Story = {
  globals: narrow,
  args: { processes: [{ ...meta.args.processes[0], title: LONG_TEXT }] },
};
export const Dark: Story = { globals: dark };
