import type { Meta, StoryObj } from "@storybook/react-vite";

import { CopyButton } from "./CopyButton.tsx";

const meta = { title: "Foundation/CopyButton", component: CopyButton, args: { text: "npm test" } } satisfies Meta<
  typeof CopyButton
>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Ready: Story = {};
