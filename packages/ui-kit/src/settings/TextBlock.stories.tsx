import type { Meta, StoryObj } from "@storybook/react-vite";

import { TextBlock } from "./TextBlock.tsx";

const meta = {
  title: "Settings/TextBlock",
  component: TextBlock,
  args: { label: "Log", children: "## Versions\npi: 1.11.0\n<b>stays text</b>" },
} satisfies Meta<typeof TextBlock>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Log: Story = {};
