import type { Meta, StoryObj } from "@storybook/react-vite";
import { expect, fn, screen } from "storybook/test";
import { chinese, dark, framed, LONG_TEXT, many, narrow } from "../foundation/states.fixtures.ts";
import { CommandPalette } from "./CommandPalette.tsx";

/** Finds a command by typing, and runs it. */
const meta = {
  title: "Palette/CommandPalette",
  component: CommandPalette,
  args: {
    find: (query) =>
      ["New session", "Usage"].filter((title) => title.includes(query)).map((title) => ({ title, run: fn() })),
    onClose: fn(),
  },
  parameters: { docs: { story: framed(360) } },
} satisfies Meta<typeof CommandPalette>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Filtered: Story = {
  async play({ userEvent }) {
    await userEvent.type(await screen.findByRole("combobox"), "Us");
    await expect(screen.getByRole("option")).toHaveTextContent("Usage");
  },
};

export const Empty: Story = {
  args: { find: () => [] },
  async play() {
    await expect(await screen.findByRole("status")).toHaveTextContent("No command");
  },
};
export const Huge: Story = { args: { find: () => many(100, (i) => ({ title: `Open session ${i + 1}`, run: fn() })) } };
export const Chinese: Story = {
  globals: chinese,
  args: { find: () => ["新建会话", "用量"].map((title) => ({ title, run: fn() })) },
};
export const Narrow: Story = {
  globals: narrow,
  args: { find: () => [{ title: LONG_TEXT, hint: "Ctrl+K", run: fn() }] },
};
export const Dark: Story = { globals: dark };
