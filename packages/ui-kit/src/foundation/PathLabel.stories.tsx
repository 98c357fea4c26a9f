import type { Meta, StoryObj } from "@storybook/react-vite";

import { PathLabel } from "./PathLabel.tsx";

const meta = { title: "Foundation/PathLabel", component: PathLabel } satisfies Meta<typeof PathLabel>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Short: Story = { args: { path: "src/index.ts" } };

export const Narrow: Story = {
  args: { path: "packages/some/deeply/nested/folder/that/gives/way/index.ts" },
  parameters: { width: 220 },
};
