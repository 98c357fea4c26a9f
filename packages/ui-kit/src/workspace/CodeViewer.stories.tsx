import type { Meta, StoryObj } from "@storybook/react-vite";
import { expect } from "storybook/test";
import { chinese, dark, LONG_LOG, narrow } from "../foundation/states.fixtures.ts";
import { CodeViewer } from "./CodeViewer.tsx";

/** A file of any length with line numbers. Only the lines near the screen are rendered. */
const meta = {
  title: "Workspace/CodeViewer",
  component: CodeViewer,
  args: {
    path: "src/values.ts",
    text: Array.from({ length: 50_000 }, (_, i) => `export const value${i + 1} = true;`).join("\n"),
  },
  parameters: { height: 320 },
} satisfies Meta<typeof CodeViewer>;
export default meta;
type Story = StoryObj<typeof meta>;

export const AtALine: Story = {
  args: { line: 40_005 },
  async play({ canvas }) {
    await expect(await canvas.findByText("40005")).toBeVisible();
  },
};

export const Empty: Story = { args: { text: "" } };
export const Chinese: Story = { globals: chinese, args: { text: "// 以分为单位。\nconst 总额 = 10_000;" } };
export const Narrow: Story = { globals: narrow, args: { text: LONG_LOG, path: "build.log" } };
export const Dark: Story = { globals: dark };
