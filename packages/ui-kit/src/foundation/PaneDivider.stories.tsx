import type { Meta, StoryObj } from "@storybook/react-vite";
import { expect, fn } from "storybook/test";
import { PaneDivider } from "./PaneDivider.tsx";
import { dark } from "./states.fixtures.ts";

/** The edge of a pane, which the pointer or the arrow keys move. */
const meta = {
  title: "Foundation/PaneDivider",
  component: PaneDivider,
  args: { label: "Resize the sidebar", size: 260, min: 220, max: 270, pane: "left", onChange: fn() },
  parameters: { controlled: ["size", "onChange"], height: 120 },
} satisfies Meta<typeof PaneDivider>;
export default meta;
type Story = StoryObj<typeof meta>;

export const StopsAtItsLimit: Story = {
  async play({ args, userEvent }) {
    await userEvent.tab();
    await userEvent.keyboard("{ArrowRight}");
    await expect(args.onChange).toHaveBeenCalledWith(270);
  },
};

export const Dark: Story = { globals: dark };
