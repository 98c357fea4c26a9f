import type { Meta, StoryObj } from "@storybook/react-vite";
import { expect } from "storybook/test";
import { dark } from "./states.fixtures.ts";
import { VirtualList } from "./VirtualList.tsx";

/** A list that renders only the rows near the screen. */
const meta = {
  title: "Foundation/VirtualList",
  component: VirtualList,
  args: {
    items: Array.from({ length: 10_000 }, (_, index) => ({ key: `Row ${index}` })),
    heightOf: () => 28,
    children: ({ key }) => (
      <button type="button" className="pw-list-item">
        {key}
      </button>
    ),
  },
  parameters: { height: 300 },
} satisfies Meta<typeof VirtualList>;
export default meta;
type Story = StoryObj<typeof meta>;

export const OpenedMidway: Story = {
  args: { initialIndex: 5000 },
  async play({ canvas }) {
    await expect(await canvas.findByText("Row 5000")).toBeVisible();
    await expect(canvas.getAllByRole("button").length).toBeLessThan(40);
  },
};

export const Dark: Story = { globals: dark };
