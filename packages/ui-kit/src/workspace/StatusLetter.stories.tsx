import type { Meta, StoryObj } from "@storybook/react-vite";
import { dark } from "../foundation/states.fixtures.ts";
import { StatusLetter } from "./StatusLetter.tsx";

/** A file's git status as one letter, with its name for screen readers. */
const meta = {
  title: "Workspace/StatusLetter",
  component: StatusLetter,
  args: { status: "modified" },
} satisfies Meta<typeof StatusLetter>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Modified: Story = {};
export const Added: Story = { args: { status: "added" } };
export const Deleted: Story = { args: { status: "deleted" } };
export const Dark: Story = { globals: dark };
