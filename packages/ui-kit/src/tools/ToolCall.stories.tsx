import type { Meta, StoryObj } from "@storybook/react-vite";
import { expect, fn } from "storybook/test";
import { chinese, dark, LONG_LOG, LONG_PATH, LONG_TEXT, narrow } from "../foundation/states.fixtures.ts";
import { ToolCall } from "./ToolCall.tsx";

/** One line for a tool call, which opens to its output or diff. `renderers` adds tools of your own. */
const meta = {
  title: "Transcript/ToolCall",
  component: ToolCall,
  args: {
    status: "done",
    open: true,
    onToggle: fn(),
    use: { name: "bash", input: { command: "npm test" }, output: "\u001b[32m✔\u001b[0m 2 tests passed", failed: false },
  },
  parameters: { controlled: ["open", "onToggle"] },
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
export const Huge: Story = {
  args: { use: { name: "bash", input: { command: "make" }, output: LONG_LOG, failed: false } },
};
export const Chinese: Story = { globals: chinese };
export const Narrow: Story = {
  globals: narrow,
  args: { use: { name: "read", input: { path: LONG_PATH }, output: LONG_TEXT, failed: false } },
};
export const Dark: Story = { globals: dark };
