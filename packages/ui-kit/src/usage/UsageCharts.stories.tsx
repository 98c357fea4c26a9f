import type { Meta, StoryObj } from "@storybook/react-vite";
import { expect } from "storybook/test";
import { chinese, dark, narrow } from "../foundation/states.fixtures.ts";
import { UsageCharts } from "./UsageCharts.tsx";

const totals = (cost) => ({
  cost,
  tokens: cost * 9000,
  input: cost * 2000,
  output: cost * 1000,
  cacheRead: cost * 6000,
  cacheWrite: 0,
  calls: cost * 5,
});

/** Cost or tokens by day, model and project, from session-store's usage report. */
const meta = {
  title: "Library/UsageCharts",
  component: UsageCharts,
  args: {
    measure: "cost",
    report: {
      total: totals(12),
      byDay: [
        { day: "2026-03-01", ...totals(4) },
        { day: "2026-03-09", ...totals(8) },
      ],
      byModel: [
        { model: "large", ...totals(9) },
        { model: "small", ...totals(3) },
      ],
      byProject: [{ project: "/code/bills", ...totals(12) }],
    },
  },
} satisfies Meta<typeof UsageCharts>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Cost: Story = {};

export const Tokens: Story = { args: { measure: "tokens" } };

export const Empty: Story = {
  args: { report: { total: totals(0), byDay: [], byModel: [], byProject: [] } },
  async play({ canvas }) {
    await expect(canvas.queryByText(/1970/)).toBeNull();
  },
};
export const Chinese: Story = { globals: chinese };
export const Narrow: Story = { globals: narrow };
export const Dark: Story = { globals: dark };
