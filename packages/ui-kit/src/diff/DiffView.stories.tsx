import type { Meta, StoryObj } from "@storybook/react-vite";
import { expect } from "storybook/test";
import { DiffView } from "./DiffView.tsx";
import { patch } from "./diff.fixtures.ts";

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

export const Dark: Story = { globals: { theme: "dark" } };
