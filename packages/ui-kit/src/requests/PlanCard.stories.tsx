import type { Meta, StoryObj } from "@storybook/react-vite";
import { expect, fn } from "storybook/test";
import { chinese, dark, failing, narrow } from "../foundation/states.fixtures.ts";
import { PlanCard } from "./PlanCard.tsx";

/** Offers to carry out a finished plan, here or in a fresh session. */
const meta = {
  title: "Requests/PlanCard",
  component: PlanCard,
  args: { onExecute: fn() },
} satisfies Meta<typeof PlanCard>;
export default meta;
type Story = StoryObj<typeof meta>;

export const InAFreshSession: Story = {
  async play({ args, canvas, userEvent }) {
    await userEvent.click(await canvas.findByRole("button", { name: "Execute in a fresh session" }));
    await expect(args.onExecute).toHaveBeenCalledWith("fresh");
  },
};

export const Failed: Story = {
  args: { onExecute: failing("No model is set up.") },
  async play({ canvas, userEvent }) {
    await userEvent.click(canvas.getByRole("button", { name: "Execute in a fresh session" }));
    await expect(await canvas.findByText("No model is set up.")).toBeVisible();
  },
};
export const Chinese: Story = { globals: chinese };
export const Narrow: Story = { globals: narrow };
export const Dark: Story = { globals: dark };
