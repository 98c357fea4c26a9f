import type { Meta, StoryObj } from "@storybook/react-vite";
import { PathLabel } from "./PathLabel.tsx";
import { chinese, dark } from "./states.fixtures.ts";

/** A path whose folders give way before its file name does. */
const meta = { title: "Foundation/PathLabel", component: PathLabel } satisfies Meta<typeof PathLabel>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Short: Story = { args: { path: "src/index.ts" } };

export const Narrow: Story = {
  args: { path: "packages/some/deeply/nested/folder/that/gives/way/index.ts" },
  parameters: { width: 220 },
};
export const Chinese: Story = { globals: chinese, args: { ...Short.args, path: "文档/设计/需求说明.md" } };
export const Dark: Story = { globals: dark, args: Short.args };
