import type { Meta, StoryObj } from "@storybook/react-vite";
import { CopyButton } from "./CopyButton.tsx";
import { chinese, dark } from "./states.fixtures.ts";

/** Copies a text, and shows for a moment that it has. */
const meta = { title: "Foundation/CopyButton", component: CopyButton, args: { text: "npm test" } } satisfies Meta<
  typeof CopyButton
>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Ready: Story = {};
export const Chinese: Story = { globals: chinese };
export const Dark: Story = { globals: dark };
