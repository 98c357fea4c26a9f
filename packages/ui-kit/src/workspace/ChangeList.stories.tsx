import type { Meta, StoryObj } from "@storybook/react-vite";
import { expect, fn } from "storybook/test";
import { chinese, dark, LONG_PATH, many, narrow } from "../foundation/states.fixtures.ts";
import { ChangeList } from "./ChangeList.tsx";

/** Changed files in groups, with their status and counts. */
const meta = {
  title: "Workspace/ChangeList",
  component: ChangeList,
  args: {
    groups: [
      {
        title: "Unstaged",
        files: [
          { key: "a", path: "src/split.ts", kind: "modified", added: 12, removed: 3, binary: false },
          { key: "b", path: "docs/logo.png", kind: "added", added: 0, removed: 0, binary: true },
        ],
      },
    ],
    selected: "a",
    onSelect: fn(),
  },
  parameters: { height: 400 },
} satisfies Meta<typeof ChangeList>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Choosing: Story = {
  async play({ canvas, userEvent, args }) {
    await userEvent.click(await canvas.findByRole("button", { name: /logo\.png/ }));
    await expect(args.onSelect).toHaveBeenCalledWith(expect.objectContaining({ key: "b" }));
  },
};

export const Huge: Story = {
  args: {
    groups: [
      {
        title: "Unstaged",
        files: many(5000, (i) => ({ ...meta.args.groups[0].files[0], key: `${i}`, path: `src/module-${i + 1}.ts` })),
      },
    ],
  },
};
export const Chinese: Story = { globals: chinese, args: { groups: [{ ...meta.args.groups[0], title: "未暂存" }] } };
export const Narrow: Story = {
  globals: narrow,
  args: { groups: [{ title: "Unstaged", files: [{ ...meta.args.groups[0].files[0], path: LONG_PATH }] }] },
};
export const Dark: Story = { globals: dark };
