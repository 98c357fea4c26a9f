import type { Meta, StoryObj } from "@storybook/react-vite";
import { expect, fn, screen, waitFor } from "storybook/test";

import { ActionMenu } from "./ActionMenu.tsx";

const meta = {
  title: "Foundation/ActionMenu",
  component: ActionMenu,
  args: {
    label: "More",
    actions: () => [
      { title: "Rename", run: fn() },
      { title: "Find", hint: "Ctrl+F", run: fn() },
    ],
  },
} satisfies Meta<typeof ActionMenu>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Chosen: Story = {
  async play({ canvas, userEvent }) {
    await userEvent.click(await canvas.findByRole("button", { name: "More" }));
    await userEvent.click(await screen.findByRole("menuitem", { name: "Rename" }));
    await waitFor(() => expect(screen.queryByRole("menu")).toBeNull());
  },
};

export const Dark: Story = { globals: { theme: "dark" } };
