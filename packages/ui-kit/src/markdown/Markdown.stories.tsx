import type { Meta, StoryObj } from "@storybook/react-vite";
import { expect } from "storybook/test";
import { chinese, dark, LONG_PATH, LONG_TEXT, many, narrow } from "../foundation/states.fixtures.ts";
import { Markdown } from "./Markdown.tsx";

/** A model's text, with GitHub's tables and task lists. HTML stays text, and no remote image loads. */
const meta = {
  title: "Text/Markdown",
  component: Markdown,
  args: {
    text: "## What changed\n\nThe `splitBill` function now **keeps every cent**.\n\n- [x] Fix rounding\n- [ ] Release\n\n> A cent is a cent.\n\n| People | Shares |\n| --- | --- |\n| 3 | 3334, 3333, 3333 |\n\n```sh\nnpm test\n```",
  },
} satisfies Meta<typeof Markdown>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Reply: Story = {};

export const Streaming: Story = {
  args: { text: "The fix is **almost", streaming: true },
  async play({ canvas }) {
    await expect(canvas.getByRole("strong")).toHaveTextContent("almost");
  },
};

export const ReferenceLink: Story = {
  args: { text: "See [the docs][1].\n\nMore text.\n\n[1]: https://example.com" },
  async play({ canvas }) {
    await expect(canvas.getByRole("link")).toHaveTextContent("the docs");
  },
};

export const MarkupStaysText: Story = {
  args: { text: "<b>bold</b> [run](javascript:alert(1)) ![a chart](https://example.com/a.png)" },
  async play({ canvasElement }) {
    await expect(canvasElement.querySelector("b, img, a[href^=javascript]")).toBeNull();
  },
};

export const Chinese: Story = { globals: chinese, args: { text: "已修复。每份金额之和**总是等于**账单总额。" } };

export const Huge: Story = { args: { text: many(60, (i) => `## Step ${i + 1}\n\n${LONG_TEXT}.`).join("\n\n") } };
export const Narrow: Story = { globals: narrow, args: { text: `${meta.args.text}\n\nSee \`${LONG_PATH}\`.` } };
export const Dark: Story = { globals: dark };
