import type { Meta, StoryObj } from "@storybook/react-vite";
import { expect } from "storybook/test";
import { CodeViewer } from "./CodeViewer.tsx";

const meta = {
  title: "Workspace/CodeViewer",
  component: CodeViewer,
  args: {
    path: "src/values.ts",
    text: Array.from({ length: 50_000 }, (_, i) => `export const value${i + 1} = true;`).join("\n"),
  },
  decorators: [
    (Story) => (
      <div style={{ display: "flex", flexDirection: "column", height: 420 }}>
        <Story />
      </div>
    ),
  ],
} satisfies Meta<typeof CodeViewer>;
export default meta;
type Story = StoryObj<typeof meta>;

export const AtALine: Story = {
  args: { line: 40_005 },
  async play({ canvas }) {
    await expect(await canvas.findByText("40005")).toBeVisible();
  },
};

export const Dark: Story = { globals: { theme: "dark" } };
