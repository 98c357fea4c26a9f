import type { Meta, StoryObj } from "@storybook/react-vite";
import { chinese, dark, LONG_PATH, narrow } from "../foundation/states.fixtures.ts";
import { NestedCalls } from "./NestedCalls.tsx";

/** The calls that a tool has made itself, such as those of a script. */
const meta = {
  title: "Transcript/NestedCalls",
  component: NestedCalls,
  args: {
    calls: [
      { id: "1", name: "read", arguments: { path: "src/split.ts" }, status: "ok" },
      { id: "2", name: "bash", arguments: { command: "npm test" }, status: "error", error: "Denied" },
    ],
  },
} satisfies Meta<typeof NestedCalls>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Finished: Story = {};

export const Chinese: Story = { globals: chinese };
export const Narrow: Story = {
  globals: narrow,
  args: { calls: [{ id: "1", name: "read", arguments: { path: LONG_PATH }, status: "running" }] },
};
export const Dark: Story = { globals: dark };
