import type { Meta, StoryObj } from "@storybook/react-vite";
import { expect } from "storybook/test";
import { chinese, dark, LONG_LOG, LONG_PATH, narrow } from "../foundation/states.fixtures.ts";
import { ProcessLog } from "./ProcessLog.tsx";

/** The end of a process's output and errors. */
const meta = {
  title: "Work/ProcessLog",
  component: ProcessLog,
  args: {
    title: "web",
    command: "npm run dev",
    stdout: { text: "Ready in 312 ms\nLocal: http://localhost:5173/", cut: true },
    stderr: { text: "Warning: no cache", cut: false },
  },
} satisfies Meta<typeof ProcessLog>;
export default meta;
type Story = StoryObj<typeof meta>;

export const BothStreams: Story = {
  async play({ canvas, userEvent }) {
    await userEvent.click(canvas.getByRole("radio", { name: /Errors/ }));
    await expect(canvas.getByRole("region")).toHaveTextContent("no cache");
  },
};

export const Silent: Story = { args: { stdout: { text: "", cut: false }, stderr: { text: "", cut: false } } };
export const Huge: Story = { parameters: { height: 320 }, args: { stdout: { text: LONG_LOG, cut: true } } };
export const Chinese: Story = { globals: chinese };
export const Narrow: Story = { globals: narrow, args: { command: `node ${LONG_PATH}` } };
export const Dark: Story = { globals: dark };
