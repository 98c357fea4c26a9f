import type { Meta, StoryObj } from "@storybook/react-vite";
import { expect, fn } from "storybook/test";

import { DamageNotice } from "./DamageNotice.tsx";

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

export const Dark: Story = { globals: { theme: "dark" } };
