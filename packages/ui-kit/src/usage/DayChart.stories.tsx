import type { Meta, StoryObj } from "@storybook/react-vite";
import { expect } from "storybook/test";

import { DayChart } from "./DayChart.tsx";

const meta = {
  title: "Usage/DayChart",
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

export const Dark: Story = { globals: { theme: "dark" } };
