import type { Meta, StoryObj } from "@storybook/react-vite";
import { expect } from "storybook/test";
import { chinese, dark, many, narrow } from "../foundation/states.fixtures.ts";
import { DayChart } from "./DayChart.tsx";

/** A bar for each day, quiet days included. */
const meta = {
  title: "Library/DayChart",
  component: DayChart,
  args: {
    label: "By day",
    days: [
      { day: "2026-03-01", value: 4 },
      { day: "2026-03-02", value: 9 },
      { day: "2026-03-20", value: 6 },
    ],
    format: (value) => `$${value}`,
  },
} satisfies Meta<typeof DayChart>;
export default meta;
type Story = StoryObj<typeof meta>;

export const WithQuietDays: Story = {
  async play({ canvas }) {
    await expect(canvas.getAllByRole("listitem")).toHaveLength(20);
  },
};

export const Huge: Story = {
  args: {
    days: many(365, (i) => ({
      day: new Date(Date.UTC(2026, 0, i + 1)).toISOString().slice(0, 10),
      value: (i * 37) % 23,
    })),
  },
};
export const Chinese: Story = { globals: chinese };
export const Narrow: Story = { globals: narrow };
export const Dark: Story = { globals: dark };
