import type { Meta, StoryObj } from "@storybook/react-vite";
import { expect, fn } from "storybook/test";

import { Banner } from "./Banner.tsx";

const meta = {
  title: "Foundation/Banner",
  component: Banner,
  args: { level: "info", children: "You can still read this session." },
} satisfies Meta<typeof Banner>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Information: Story = {};

export const Warning: Story = { args: { level: "warning", title: "The project folder is missing" } };

export const Dismissible: Story = {
  args: { level: "error", onDismiss: fn() },
  async play({ args, canvas, userEvent }) {
    await userEvent.click(canvas.getByRole("button", { name: "Dismiss" }));
    await expect(args.onDismiss).toHaveBeenCalled();
  },
};

export const Dark: Story = { globals: { theme: "dark" } };
