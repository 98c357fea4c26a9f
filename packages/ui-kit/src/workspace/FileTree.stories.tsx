import type { Meta, StoryObj } from "@storybook/react-vite";
import { expect, fn } from "storybook/test";
import { FileTree } from "./FileTree.tsx";

const meta = {
  title: "Workspace/FileTree",
  component: FileTree,
  args: {
    listings: new Map([
      ["", ["dist/", "src/", "README.md"]],
      ["src/", ["index.ts", "split.ts"]],
    ]),
    statuses: [
      { path: "src/split.ts", status: "modified" },
      { path: "dist/", status: "ignored" },
    ],
    onToggle: fn(),
    onOpen: fn(),
  },
  decorators: [
    (Story) => (
      <div style={{ display: "flex", flexDirection: "column", height: 420 }}>
        <Story />
      </div>
    ),
  ],
} satisfies Meta<typeof FileTree>;
export default meta;
type Story = StoryObj<typeof meta>;

export const ByKeyboard: Story = {
  async play({ canvas, userEvent, args }) {
    await userEvent.click(await canvas.findByRole("button", { name: "index.ts" }));
    await userEvent.keyboard("{ArrowDown}{Enter}");
    await expect(args.onOpen).toHaveBeenLastCalledWith("src/split.ts");
  },
};

export const Dark: Story = { globals: { theme: "dark" } };
