import type { Meta, StoryObj } from "@storybook/react-vite";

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

const meta = {
  title: "Usage/UsageCharts",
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

export const Dark: Story = { globals: { theme: "dark" } };
