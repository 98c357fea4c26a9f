import type { Meta, StoryObj } from "@storybook/react-vite";
import { expect, fn } from "storybook/test";
import { Segmented } from "./Segmented.tsx";
import { chinese, dark } from "./states.fixtures.ts";

/** A few choices side by side. */
const meta = {
  title: "Foundation/Segmented",
  component: Segmented,
  args: {
    label: "Measure",
    value: "cost",
    choices: [
      { value: "cost", name: "Cost" },
      { value: "tokens", name: "Tokens" },
    ],
    onChange: fn(),
  },
  parameters: { controlled: ["value", "onChange"] },
} satisfies Meta<typeof Segmented>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Chosen: Story = {
  async play({ args, canvas, userEvent }) {
    await userEvent.click(await canvas.findByRole("radio", { name: "Tokens" }));
    await expect(args.onChange).toHaveBeenCalledWith("tokens");
  },
};

export const Chinese: Story = {
  globals: chinese,
  args: {
    label: "指标",
    choices: [
      { value: "cost", name: "费用" },
      { value: "tokens", name: "词元" },
    ],
  },
};
export const Dark: Story = { globals: dark };
