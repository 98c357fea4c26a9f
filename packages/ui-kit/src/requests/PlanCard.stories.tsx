import type { Meta, StoryObj } from "@storybook/react-vite";
import { expect, fn } from "storybook/test";

import { PlanCard } from "./PlanCard.tsx";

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

export const Dark: Story = { globals: { theme: "dark" } };
