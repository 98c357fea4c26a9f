import type { Meta, StoryObj } from "@storybook/react-vite";
import { fn } from "storybook/test";

import { Disclosure } from "./Disclosure.tsx";

const meta = {
  title: "Foundation/Disclosure",
  component: Disclosure,
  args: { summary: "Details", open: false, onToggle: fn(), children: "What was folded away." },
} satisfies Meta<typeof Disclosure>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Closed: Story = {};

export const Open: Story = { args: { open: true } };
