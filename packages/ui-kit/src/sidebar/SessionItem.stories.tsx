import type { Meta, StoryObj } from "@storybook/react-vite";
import { expect, fn } from "storybook/test";
import { SessionItem } from "./SessionItem.tsx";
import { summary } from "./sidebar.fixtures.ts";

const meta = {
  title: "Sidebar/SessionItem",
  component: SessionItem,
  args: { session: summary("/code/bills", 1), now: Date.now(), onOpen: fn() },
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

export const Dark: Story = { globals: { theme: "dark" } };
