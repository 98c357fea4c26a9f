import type { Meta, StoryObj } from "@storybook/react-vite";
import { expect, fn, screen } from "storybook/test";

import { TextDialog } from "./TextDialog.tsx";

const meta = {
  title: "Foundation/TextDialog",
  component: TextDialog,
  args: { title: "Rename session", initialText: "Rounding", submitLabel: "Save", onSubmit: fn(), onClose: fn() },
} satisfies Meta<typeof TextDialog>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Multiline: Story = { args: { multiline: true } };

export const Refused: Story = {
  args: { onSubmit: () => Promise.reject(new Error("The disk is full.")) },
  async play({ args, userEvent }) {
    await userEvent.click(await screen.findByRole("button", { name: "Save" }));
    await expect(await screen.findByRole("alert")).toHaveTextContent("The disk is full.");
    await expect(args.onClose).not.toHaveBeenCalled();
  },
};

export const Dark: Story = { globals: { theme: "dark" } };
