import type { Meta, StoryObj } from "@storybook/react-vite";
import { Plus } from "lucide-react";
import { Button, IconButton } from "./Button.tsx";
import { chinese, dark } from "./states.fixtures.ts";

/** A button in three weights. `IconButton` shows only an icon, and takes its name from `label`. */
const meta = {
  title: "Foundation/Button",
  component: Button,
  subcomponents: { IconButton },
  args: { children: "Allow once" },
} satisfies Meta<typeof Button>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Secondary: Story = {};

export const Primary: Story = { args: { variant: "primary" } };

export const Quiet: Story = { args: { variant: "quiet" } };

export const Disabled: Story = { args: { disabled: true } };

export const IconOnly: Story = {
  render: () => (
    <IconButton label="Add">
      <Plus />
    </IconButton>
  ),
};
export const Chinese: Story = { globals: chinese, args: { children: "允许一次" } };
export const Dark: Story = { globals: dark };
