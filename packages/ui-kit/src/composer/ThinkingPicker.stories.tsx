import type { Meta, StoryObj } from "@storybook/react-vite";
import { fn } from "storybook/test";

import { ThinkingPicker } from "./ThinkingPicker.tsx";

const meta = {
  title: "Composer/ThinkingPicker",
  component: ThinkingPicker,
  args: { levels: ["off", "low", "medium", "high"], value: "medium", onChange: fn() },
} satisfies Meta<typeof ThinkingPicker>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Medium: Story = {};
