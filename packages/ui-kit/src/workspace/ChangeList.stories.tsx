import type { Meta, StoryObj } from "@storybook/react-vite";
import { expect, fn } from "storybook/test";
import { ChangeList } from "./ChangeList.tsx";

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
  decorators: [
    (Story) => (
      <div style={{ display: "flex", flexDirection: "column", height: 420 }}>
        <Story />
      </div>
    ),
  ],
} satisfies Meta<typeof ChangeList>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Choosing: Story = {
  async play({ canvas, userEvent, args }) {
    await userEvent.click(await canvas.findByRole("button", { name: /logo\.png/ }));
    await expect(args.onSelect).toHaveBeenCalledWith(expect.objectContaining({ key: "b" }));
  },
};

export const Dark: Story = { globals: { theme: "dark" } };
