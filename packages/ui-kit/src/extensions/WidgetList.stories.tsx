import type { Meta, StoryObj } from "@storybook/react-vite";
import { expect } from "storybook/test";

import { WidgetList } from "./WidgetList.tsx";

const meta = {
  title: "Extensions/WidgetList",
  component: WidgetList,
  args: {
    label: "Widgets",
    widgets: [{ key: "plan", lines: ["\u001b[32m☑\u001b[39m \u001b[9mMeasure the garden", "☐ Order the seeds"] }],
  },
} satisfies Meta<typeof WidgetList>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Steps: Story = {
  async play({ canvas }) {
    await expect(canvas.getByRole("region", { name: "Widgets" })).toHaveTextContent("Order the seeds");
  },
};

export const Tall: Story = {
  args: { widgets: [{ key: "log", lines: Array.from({ length: 60 }, (_, i) => `line ${i + 1}`) }] },
};
