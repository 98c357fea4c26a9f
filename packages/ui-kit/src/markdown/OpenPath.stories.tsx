import type { Meta, StoryObj } from "@storybook/react-vite";
import { expect, fn } from "storybook/test";
import { dark } from "../foundation/states.fixtures.ts";
import { OpenPath, OpenPathContext } from "./OpenPath.tsx";

/** Makes a path in a reply a button, where the transcript has `onOpenPath`. */
const meta = {
  title: "Text/OpenPath",
  component: OpenPath,
  argTypes: { children: { control: false } },
  args: { path: "src/split.ts:12", children: <code>src/split.ts:12</code> },
} satisfies Meta<typeof OpenPath>;
export default meta;
type Story = StoryObj<typeof meta>;

const open = fn();

export const Opens: Story = {
  render: (args) => (
    <OpenPathContext value={open}>
      <OpenPath {...args} />
    </OpenPathContext>
  ),
  async play({ canvas, userEvent }) {
    await userEvent.click(canvas.getByRole("button"));
    await expect(open).toHaveBeenCalledWith("src/split.ts:12");
  },
};

export const WithNowhereToOpen: Story = {
  async play({ canvas }) {
    await expect(canvas.queryByRole("button")).toBeNull();
  },
};
export const Dark: Story = { globals: dark };
