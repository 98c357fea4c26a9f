import type { Meta, StoryObj } from "@storybook/react-vite";
import { Plus } from "lucide-react";
import { Button, IconButton } from "./Button.tsx";

const meta = { title: "Foundation/Button", component: Button, args: { children: "Allow once" } } satisfies Meta<
  typeof Button
>;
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
