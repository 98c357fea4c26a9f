import type { Meta, StoryObj } from "@storybook/react-vite";
import { expect } from "storybook/test";
import { chinese, dark, LONG_TEXT, narrow } from "../foundation/states.fixtures.ts";
import { WidgetList } from "./WidgetList.tsx";

/** The widgets that extensions put beside the composer. */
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
export const Chinese: Story = {
  globals: chinese,
  args: { widgets: [{ key: "plan", lines: ["☑ 测量花园", "☐ 订购种子"] }] },
};
export const Narrow: Story = { globals: narrow, args: { widgets: [{ key: "plan", lines: [LONG_TEXT] }] } };
export const Dark: Story = { globals: dark };
