import type { Meta, StoryObj } from "@storybook/react-vite";
import { expect, fn } from "storybook/test";
import { chinese, dark, failing, many, narrow } from "../foundation/states.fixtures.ts";
import { DamageNotice } from "./DamageNotice.tsx";

/** Says what is wrong with a session file, and offers to repair it. */
const meta = {
  title: "Library/DamageNotice",
  component: DamageNotice,
  args: { problems: [{ line: 12, kind: "torn", message: "An entry is cut short.", affectsPi: true }], onRepair: fn() },
} satisfies Meta<typeof DamageNotice>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Serious: Story = {
  async play({ args, canvas, userEvent }) {
    await userEvent.click(await canvas.findByRole("button", { name: "Repair" }));
    await expect(args.onRepair).toHaveBeenCalled();
  },
};

export const Slight: Story = {
  args: { problems: [{ line: 40, kind: "junk", message: "This is not an entry.", affectsPi: false }], onDismiss: fn() },
};

export const Huge: Story = {
  args: {
    problems: many(1000, (i) => ({ line: i + 2, kind: "junk", message: "This is not an entry.", affectsPi: true })),
  },
};
export const Failed: Story = {
  args: { onRepair: failing("The disk is full.") },
  async play({ canvas, userEvent }) {
    await userEvent.click(canvas.getByRole("button", { name: "Repair" }));
    await expect(await canvas.findByText("The disk is full.")).toBeVisible();
  },
};
export const Chinese: Story = { globals: chinese };
export const Narrow: Story = { globals: narrow };
export const Dark: Story = { globals: dark };
