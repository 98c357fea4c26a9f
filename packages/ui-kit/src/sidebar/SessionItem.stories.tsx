import type { Meta, StoryObj } from "@storybook/react-vite";
import { expect, fn } from "storybook/test";
import { chinese, dark, LONG_TEXT, narrow } from "../foundation/states.fixtures.ts";
import { SessionItem } from "./SessionItem.tsx";
import { summary } from "./sidebar.fixtures.ts";

/** One session in the sidebar. */
const meta = {
  title: "Library/SessionItem",
  component: SessionItem,
  args: { session: summary("/code/bills", 1), now: Date.now(), onOpen: fn() },
  parameters: { width: 260 },
  render: (args) => (
    <div style={{ display: "flex" }}>
      <SessionItem {...args} />
    </div>
  ),
} satisfies Meta<typeof SessionItem>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Opened: Story = {
  async play({ args, canvas, userEvent }) {
    await userEvent.click(await canvas.findByRole("button", { name: /Task 1/ }));
    await expect(args.onOpen).toHaveBeenCalledWith(args.session);
  },
};

export const UnreadFork: Story = { args: { unread: true, depth: 1 } };

export const Waiting: Story = { args: { status: "waiting", showProject: true } };

export const Chinese: Story = { globals: chinese, args: { session: { ...meta.args.session, name: "修复舍入问题" } } };
export const Narrow: Story = {
  globals: narrow,
  args: { session: { ...meta.args.session, name: LONG_TEXT }, status: "running" },
};
export const Dark: Story = { globals: dark };
