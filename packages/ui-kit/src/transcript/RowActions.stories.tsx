import type { Meta, StoryObj } from "@storybook/react-vite";
import { expect } from "storybook/test";
import { dark } from "../foundation/states.fixtures.ts";
import { RowActions } from "./RowActions.tsx";
import { bugFix, entriesOf } from "./transcript.fixtures.ts";

/** Copy and the caller's actions, which appear when a row is hovered or focused. */
const meta = {
  title: "Transcript/RowActions",
  component: RowActions,
  args: { subject: { kind: "reply", source: entriesOf(bugFix)[5] }, copyText: "Fixed.", children: "Fixed." },
} satisfies Meta<typeof RowActions>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Focused: Story = {
  async play({ canvas, userEvent }) {
    await userEvent.tab();
    await expect(await canvas.findByRole("button", { name: "Copy" })).toBeInTheDocument();
  },
};

export const Dark: Story = { globals: dark };
