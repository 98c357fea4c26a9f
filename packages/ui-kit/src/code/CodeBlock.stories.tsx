import type { Meta, StoryObj } from "@storybook/react-vite";
import { expect } from "storybook/test";

import { CodeBlock } from "./CodeBlock.tsx";

const meta = {
  title: "Text/CodeBlock",
  component: CodeBlock,
  args: { language: "ts", code: "// Whole cents.\nfunction half(total: number) {\n  return Math.floor(total / 2);\n}" },
} satisfies Meta<typeof CodeBlock>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Highlighted: Story = {
  async play({ canvas }) {
    await expect(await canvas.findByText("return", {}, { timeout: 30_000 })).toHaveAttribute("style");
  },
};

export const UnknownLanguage: Story = { args: { language: "klingon" } };

export const Dark: Story = { globals: { theme: "dark" } };
