import type { Meta, StoryObj } from "@storybook/react-vite";
import { expect } from "storybook/test";
import { chinese, dark, narrow } from "../foundation/states.fixtures.ts";
import { DiffView } from "./DiffView.tsx";
import { patch } from "./diff.fixtures.ts";

/** A unified diff with changed words marked. A long one shows its start, and the rest on request. */
const meta = {
  title: "Text/DiffView",
  component: DiffView,
  args: { diff: patch, path: "src/split.ts" },
} satisfies Meta<typeof DiffView>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Unified: Story = {
  async play({ canvas }) {
    await expect(canvas.getAllByRole("mark").map((mark) => mark.textContent)).toEqual(["round", "floor", "USD", "EUR"]);
    await expect(canvas.getByText("34 lines unchanged")).toBeVisible();
  },
};

export const Long: Story = {
  args: { diff: `@@ -0,0 +1,5000 @@\n${"+another line\n".repeat(5000)}`, path: "notes.txt" },
  async play({ canvas }) {
    await expect(canvas.getAllByText("another line")).toHaveLength(40);
  },
};

export const Chinese: Story = { globals: chinese };
export const Narrow: Story = { globals: narrow };
export const Dark: Story = { globals: dark };
