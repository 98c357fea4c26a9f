import type { Meta, StoryObj } from "@storybook/react-vite";
import { expect, fn, screen } from "storybook/test";

import { Dialog } from "./Dialog.tsx";

const meta = {
  title: "Foundation/Dialog",
  component: Dialog,
  args: { title: "Add a model", description: "It is saved in pi's own files.", children: "Content", onClose: fn() },
} satisfies Meta<typeof Dialog>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Open: Story = {
  async play({ args, userEvent }) {
    await screen.findByRole("dialog", { name: args.title });
    await userEvent.keyboard("{Escape}");
    await expect(args.onClose).toHaveBeenCalled();
  },
};
