import type { Meta, StoryObj } from "@storybook/react-vite";
import { expect, fn, screen } from "storybook/test";

import { TrustDialog } from "./TrustDialog.tsx";

const meta = {
  title: "Requests/TrustDialog",
  component: TrustDialog,
  args: { folder: "/code/website", parentFolder: "/code", onAnswer: fn(), onCancel: fn() },
} satisfies Meta<typeof TrustDialog>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Asking: Story = {
  async play({ args, userEvent }) {
    await userEvent.click(await screen.findByRole("button", { name: /parent folder/ }));
    await expect(args.onAnswer).toHaveBeenCalledWith("parent");
  },
};

export const Dark: Story = { globals: { theme: "dark" } };
