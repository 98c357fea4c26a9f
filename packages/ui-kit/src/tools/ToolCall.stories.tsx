import type { Meta, StoryObj } from "@storybook/react-vite";
import { expect, fn } from "storybook/test";

import { ToolCall } from "./ToolCall.tsx";

const meta = {
  title: "Transcript/ToolCall",
  component: ToolCall,
  args: {
    status: "done",
    open: true,
    onToggle: fn(),
    use: { name: "bash", input: { command: "npm test" }, output: "\u001b[32m✔\u001b[0m 2 tests passed", failed: false },
  },
} satisfies Meta<typeof ToolCall>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Command: Story = {};

export const Running: Story = { args: { status: "running" } };

export const EditFromArguments: Story = {
  args: {
    use: { name: "edit", input: { path: "a.txt", oldText: "one and two", newText: "one and three" }, failed: false },
  },
  async play({ canvas }) {
    await expect(canvas.getAllByRole("mark").map((mark) => mark.textContent)).toEqual(["two", "three"]);
  },
};

export const EditWithNumberedDiff: Story = {
  args: {
    use: {
      name: "edit",
      input: { path: "a.txt" },
      output: "",
      details: { diff: "  8 before\n+ 9 added\n  9 after" },
      failed: false,
    },
  },
  async play({ canvas }) {
    await expect(canvas.getByText("10")).toBeVisible();
  },
};

export const HalfItsArguments: Story = {
  args: { status: "unfinished", use: { name: "edit", input: {}, failed: false } },
};

export const UnknownTool: Story = {
  args: {
    status: "failed",
    use: { name: "mcp__docs__search", input: { query: "rounding" }, output: "Timed out", failed: true },
  },
};
