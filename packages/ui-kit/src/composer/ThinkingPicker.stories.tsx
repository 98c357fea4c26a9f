import type { Meta, StoryObj } from "@storybook/react-vite";
import { fn } from "storybook/test";
import { chinese, dark } from "../foundation/states.fixtures.ts";
import { ThinkingPicker } from "./ThinkingPicker.tsx";

/** Chooses how hard the model thinks, from the levels that it has. */
const meta = {
  title: "Composer/ThinkingPicker",
  component: ThinkingPicker,
  args: { levels: ["off", "low", "medium", "high"], value: "medium", onChange: fn() },
  parameters: { controlled: ["value", "onChange"] },
} satisfies Meta<typeof ThinkingPicker>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Medium: Story = {};
export const Chinese: Story = { globals: chinese };
export const Dark: Story = { globals: dark };
