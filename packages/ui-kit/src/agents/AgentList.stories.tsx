import type { Meta, StoryObj } from "@storybook/react-vite";
import { expect, fn } from "storybook/test";
import { chinese, dark, LONG_PATH, LONG_TEXT, many, narrow } from "../foundation/states.fixtures.ts";
import { AgentList } from "./AgentList.tsx";

/** Subagents, or a workflow's calls, in groups. */
const meta = {
  title: "Agents/AgentList",
  component: AgentList,
  args: {
    rows: [
      { key: "0", group: "Scan", name: "auth.ts", status: "done", detail: "Replayed", cost: 0 },
      { key: "1", group: "Scan", name: "billing.ts", status: "failed", detail: "Failed", cost: 0.012 },
      { key: "2", group: "Verify", name: "Verify auth.ts", status: "running", detail: "read src/auth.ts", cost: 0.31 },
    ],
    onOpen: fn(),
  },
  parameters: { width: 400, height: 240 },
} satisfies Meta<typeof AgentList>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Opening: Story = {
  async play({ args, canvas, userEvent }) {
    await userEvent.click(await canvas.findByRole("button", { name: /billing/ }));
    await expect(args.onOpen).toHaveBeenCalledWith("1");
  },
};
export const Huge: Story = {
  args: { rows: many(1000, (i) => ({ ...meta.args.rows[0], key: `${i}`, name: `module-${i + 1}.ts` })) },
};
export const Chinese: Story = {
  globals: chinese,
  args: {
    rows: [
      { key: "0", group: "扫描", name: "检查登录流程", status: "running", detail: "读取 src/auth.ts", cost: 0.31 },
    ],
  },
};
export const Narrow: Story = {
  globals: narrow,
  args: { rows: [{ ...meta.args.rows[2], name: LONG_TEXT, detail: LONG_PATH }] },
};
export const Dark: Story = { globals: dark };
