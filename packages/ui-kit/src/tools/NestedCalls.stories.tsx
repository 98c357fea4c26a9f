import type { Meta, StoryObj } from "@storybook/react-vite";

import { NestedCalls } from "./NestedCalls.tsx";

const meta = {
  title: "Tools/NestedCalls",
  component: NestedCalls,
  args: {
    calls: [
      { id: "1", name: "read", arguments: { path: "src/split.ts" }, status: "ok" },
      { id: "2", name: "bash", arguments: { command: "npm test" }, status: "error", error: "Denied" },
    ],
  },
} satisfies Meta<typeof NestedCalls>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Finished: Story = {};

export const Dark: Story = { globals: { theme: "dark" } };
