import type { Meta, StoryObj } from "@storybook/react-vite";
import { expect, fn } from "storybook/test";
import { chinese, dark, many, narrow } from "../foundation/states.fixtures.ts";
import { FileTabs } from "./FileTabs.tsx";

/** The open files, with a mark on those that are unsaved. */
const meta = {
  title: "Workspace/FileTabs",
  component: FileTabs,
  args: {
    tabs: [
      { id: "a", title: "split.ts", unsaved: true },
      { id: "b", title: "README.md" },
    ],
    selected: "a",
    onSelect: fn(),
    onClose: fn(),
  },
  parameters: { controlled: ["selected", "onSelect"] },
} satisfies Meta<typeof FileTabs>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Closing: Story = {
  async play({ canvas, userEvent, args }) {
    await userEvent.click(canvas.getByRole("button", { name: "Close README.md" }));
    await expect(args.onClose).toHaveBeenCalledWith("b");
  },
};

export const Chinese: Story = { globals: chinese, args: { tabs: [{ id: "a", title: "需求说明.md", unsaved: true }] } };
export const Narrow: Story = {
  globals: narrow,
  args: { tabs: many(12, (i) => ({ id: i === 0 ? "a" : `${i}`, title: `module-${i + 1}.ts` })) },
};
export const Dark: Story = { globals: dark };
