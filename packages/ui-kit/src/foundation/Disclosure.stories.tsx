import type { Meta, StoryObj } from "@storybook/react-vite";
import { fn } from "storybook/test";
import { Disclosure } from "./Disclosure.tsx";
import { chinese, dark } from "./states.fixtures.ts";

/** A line that unfolds. What it hides is not rendered until then. */
const meta = {
  title: "Foundation/Disclosure",
  component: Disclosure,
  args: { summary: "Details", open: false, onToggle: fn(), children: "What was folded away." },
  parameters: { controlled: ["open", "onToggle"] },
} satisfies Meta<typeof Disclosure>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Closed: Story = {};

export const Open: Story = { args: { open: true } };
export const Chinese: Story = {
  globals: chinese,
  args: { ...Open.args, summary: "详情", children: "折叠起来的内容。" },
};
export const Dark: Story = { globals: dark, args: Open.args };
