import type { Meta, StoryObj } from "@storybook/react-vite";
import { expect, fn } from "storybook/test";
import { chinese, dark, LONG_PATH, many, narrow } from "../foundation/states.fixtures.ts";
import { FileTree } from "./FileTree.tsx";

/** A project's files with their git status. A folder is open while `listings` has it. */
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
  parameters: { height: 240 },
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

export const Huge: Story = { args: { listings: new Map([["", many(10_000, (i) => `file-${i + 1}.ts`)]]) } };
export const Chinese: Story = { globals: chinese, args: { listings: new Map([["", ["文档/", "说明.md"]]]) } };
export const Narrow: Story = { globals: narrow, args: { listings: new Map([["", [LONG_PATH.replaceAll("/", "-")]]]) } };
export const Dark: Story = { globals: dark };
