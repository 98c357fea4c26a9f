import type { Meta, StoryObj } from "@storybook/react-vite";
import { expect, fn, screen } from "storybook/test";

import { CommandPalette } from "./CommandPalette.tsx";

const meta = {
  title: "Palette/CommandPalette",
  component: CommandPalette,
  args: {
    find: (query) =>
      ["New session", "Usage"].filter((title) => title.includes(query)).map((title) => ({ title, run: fn() })),
    onClose: fn(),
  },
} satisfies Meta<typeof CommandPalette>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Filtered: Story = {
  async play({ userEvent }) {
    await userEvent.type(await screen.findByRole("combobox"), "Us");
    await expect(screen.getByRole("option")).toHaveTextContent("Usage");
  },
};

export const Dark: Story = { globals: { theme: "dark" } };
