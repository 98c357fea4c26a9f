import type { Meta, StoryObj } from "@storybook/react-vite";
import { expect, fn } from "storybook/test";
import { FileTabs } from "./FileTabs.tsx";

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
  decorators: [
    (Story) => (
      <div style={{ display: "flex", flexDirection: "column", height: 420 }}>
        <Story />
      </div>
    ),
  ],
} satisfies Meta<typeof FileTabs>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Closing: Story = {
  async play({ canvas, userEvent, args }) {
    await userEvent.click(canvas.getByRole("button", { name: "Close README.md" }));
    await expect(args.onClose).toHaveBeenCalledWith("b");
  },
};

export const Dark: Story = { globals: { theme: "dark" } };
