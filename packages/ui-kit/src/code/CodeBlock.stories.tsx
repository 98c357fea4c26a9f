import type { Meta, StoryObj } from "@storybook/react-vite";
import { expect } from "storybook/test";
import { chinese, dark, LONG_LOG, LONG_PATH, narrow } from "../foundation/states.fixtures.ts";
import { CodeBlock } from "./CodeBlock.tsx";

/** Code with a Copy button. It is plain until the provider's highlighter answers. */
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

export const Empty: Story = { args: { code: "" } };
export const Huge: Story = { args: { code: LONG_LOG, language: "text" } };
export const Chinese: Story = { globals: chinese, args: { code: "// 以分为单位。\nconst 总额 = 10_000;" } };
export const Narrow: Story = { globals: narrow, args: { code: `import { balance } from "${LONG_PATH}";` } };
export const Dark: Story = { globals: dark };
