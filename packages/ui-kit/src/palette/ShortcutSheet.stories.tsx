import type { Meta, StoryObj } from "@storybook/react-vite";

import { ShortcutSheet } from "./ShortcutSheet.tsx";

const meta = {
  title: "Palette/ShortcutSheet",
  component: ShortcutSheet,
  args: {
    shortcuts: [
      { title: "Commands", keys: "Ctrl+K" },
      { title: "Queue for later", keys: "Alt+Enter" },
    ],
  },
} satisfies Meta<typeof ShortcutSheet>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Light: Story = {};

export const Dark: Story = { globals: { theme: "dark" } };
